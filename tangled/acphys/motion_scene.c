/* Generated from spec/tools/23-motion-scenes.nw; edit that file, not this one. */
#include "motion_scene.h"

const char *const motion_action_names[ACT_COUNT] = {"entering", "advance", "do", "stop",
    "do_interpreted", "stop_interpreted", "stop_completely", "hold_run", "charge", "jump", "move_to",
    "move_to_object", "turn_to_object", "turn_to", "cancel", "stick", "unstick", "server_motion",
    "server_position", "interpolate", "constrain", "teleport", "velocity", "omega", "skills", "table",
    "play", "exit", "enter", "measure"};

uint32_t motion_find_body(const MotionRun *run, uint32_t id)
{
    uint32_t index = 0;
    while (index < run->body_count && run->bodies[index].def.id != id)
        index++;
    return index;
}

StepName motion_step_name(const MotionRun *run, const MotionStep *step)
{
    StepName name = {"entering"};
    if (step->action == ACT_ADVANCE)
        snprintf(name.text, sizeof name.text, "step %td (advance)", step - run->steps);
    else if (step->action != ACT_ENTERING)
        snprintf(name.text, sizeof name.text, "step %td (%s, body %u)", step - run->steps,
            motion_action_names[step->action], (unsigned)run->bodies[step->body].def.id);
    return name;
}
