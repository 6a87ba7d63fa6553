# Generated from spec/tools/playground/80-playing-tests.nw; edit that file, not this one.
"""The playground, as a reader uses it. The arguments are the native acphys, and ACE's."""

import html
import json
import os
import pathlib
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
import urllib.parse

from selenium.webdriver.common.action_chains import ActionChains
from selenium.webdriver.support.ui import Select

from reader import FOLDER, Reader

PAGE = (FOLDER / "playground/index.html").as_uri()
SCENES = pathlib.Path("tests/scenes").resolve()
ACPHYS, ACE_ACPHYS = sys.argv.pop(1), sys.argv.pop(1)


class PlaygroundTest(Reader):
    arguments = ("--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-gpu-compositing",
                 "--disable-accelerated-2d-canvas", "--js-flags=--liftoff-only")
    pixel_ratio = 0.25

    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.files = pathlib.Path(tempfile.mkdtemp())
        cls.addClassCleanup(shutil.rmtree, cls.files)
        cls.browser.execute_cdp_cmd("Browser.setDownloadBehavior",
                                    {"behavior": "allow", "downloadPath": str(cls.files / "saved")})

    def setUp(self):
        self.enterContext(self.before_each_page("requestAnimationFrame = (draw) => setTimeout(draw, 200)"))
        self.enterContext(self.styled("html:not(.pictured) canvas { display: none }"))
        self.resize(390)

    def show_the_picture(self):
        self.js("document.documentElement.classList.add('pictured')")
        self.addCleanup(self.js, "document.documentElement.classList.remove('pictured')")

    def text(self, selector):
        return self.js("document.querySelector(arguments[0])?.textContent", selector)

    def open(self, address):
        self.js("document.querySelector('.about')?.replaceChildren(), history.replaceState(null, '', '#')")
        self.browser.get(PAGE + address)
        self.wait(lambda: self.text(".about"))
        self.browser.execute_async_script("scrollTo(0, 0); requestAnimationFrame(arguments[0])")

    def ticks(self):
        """The tick on show, and the last."""
        return [int(number) for number in self.text("output").split("/")]

    def origins(self):
        return [list(map(float, cell.split())) for cell in self.each(".states tr:nth-child(3) td")]

    def cause(self):
        return self.wait(lambda: self.text(".parting span"))

    def wait_for_pause(self):
        self.wait(lambda: self.each("[name=play]", "ariaLabel") == ["Play"]
                  and "Pause" not in self.text(".taken p"))

    def save(self, button="[name=save]", acphys=ACPHYS):
        """Saves the run, requires the native build to give its very bits, and returns it."""
        self.one(button).send_keys(" ")
        path = self.wait(lambda: next((self.files / "saved").glob("*.json"), None))
        check = subprocess.run([acphys, "check", "--format", "json", path], capture_output=True, text=True)
        scene = json.loads(path.read_text())
        path.unlink()
        self.assertEqual((check.returncode, check.stderr), (0, ""), check.stdout)
        counts = json.loads(check.stdout)
        self.assertEqual(counts["bit_exact"], counts["firm"], scene["name"])
        self.assertGreaterEqual(counts["firm"] + counts["fragile"], len(scene["runs"][0]["steps"]))
        self.assertGreater(counts["firm"], 0)
        return scene

    def test_with_no_key_pressed_ace_sticks_where_retail_glides(self):
        self.open("")
        self.show_the_picture()
        self.wait(lambda: self.text(".hint"))
        (retail, ace), (tick, last) = self.origins(), self.ticks()
        self.assertEqual((tick, round(retail[0]), round(ace[0])), (last, 96, 96))
        self.assertLess(last, 8 * 30)
        self.assertGreater(retail[1], ace[1] + 5)
        self.assertIn("ACE-9 alone does the same", self.cause())
        self.assertIn("validate_walkable) answers OK in retail and ADJUSTED in ACE-9", self.cause())
        self.assertTrue(self.one(".tag.side-0").is_displayed() and self.one(".tag.side-1").is_displayed())

    def test_both_bodies_are_driven_at_the_hillside_and_the_run_is_saved(self):
        self.open("#place=hillside&versus=ACE-9&tick=0")
        self.js("document.querySelector('[name=versus]').focus()")
        ActionChains(self.browser).key_down("w").perform()
        self.assertEqual(self.each(":focus", "className"), ["stage"])
        self.wait(lambda: self.origins()[0][1] > 48)
        ActionChains(self.browser).key_up("w").send_keys("p").perform()
        self.wait_for_pause()
        ace = self.origins()[1]
        self.assertEqual(round(ace[0]), 96)
        self.assertLess(ace[1], 45)
        steps = self.save()["runs"][0]["steps"]
        self.assertEqual(steps[1]["do"], "walk_forward")
        self.assertEqual(sum("advance" in step for step in steps), self.ticks()[1])

    def test_webassembly_gives_the_native_bits(self):
        self.open("#tick=0")
        self.show_the_picture()
        places = [name.removeprefix("place-") for name in self.each(".places button", "id")]
        self.assertEqual(len(places), 8)
        scenes = ("notes/stair-side", "random/building-0", "motion/stories/a-door-that-opens")
        for address in [f"place={place}" for place in places] + [
                "place=stairs&keys=1x9_5x9_9x9_2x9_16x9_96x9_3x4_128x40_1x40_256x1_0x5",
                *(f"scene=tests/scenes/{scene}.json" for scene in scenes)]:
            with self.subTest(address):
                self.open(f"#{address}&versus=retail&tick=1")
                self.save()
                for link in self.each(".about a", "href"):
                    self.assertTrue(self.file_of(link).exists())

    def test_a_ports_run_is_saved_with_its_own_bits_where_the_cause_is_unknown(self):
        for place in ("sled", "stairs", "chase"):
            with self.subTest(place):
                self.open(f"#place={place}&versus=ACE&tick=1")
                self.assertRegex(self.cause(), "^No row")
                self.save(".parting span button", ACE_ACPHYS)

    def test_a_run_steps_goes_back_and_is_shared(self):
        self.open("#place=sled&versus=AD-55&tick=100")
        before = self.origins()
        self.assertLess(before[0][0], before[1][0] - 5)
        self.assertIn("calc_friction", self.cause())
        ActionChains(self.browser).send_keys(",,,.").perform()
        self.wait(lambda: self.ticks()[0] == 98)
        self.assertGreater(self.origins()[0][0], before[0][0])
        ActionChains(self.browser).key_down("d").perform()
        self.wait(lambda: self.ticks()[0] == self.ticks()[1] > 105)
        self.one("[name=share]").click()
        ActionChains(self.browser).key_up("d").perform()
        self.wait_for_pause()
        link, run, origins = self.browser.current_url, self.save(), self.origins()
        self.assertIn("keys=0x98_8x", link)
        self.browser.get("about:blank")
        self.open(link.removeprefix(PAGE))
        self.assertEqual((self.save(), self.origins()), (run, origins))

    def test_a_damaged_link_says_so_and_opens_the_hillside(self):
        self.browser.get("about:blank")
        self.open("#place=nowhere")
        self.assertIn("no place", self.text(".notice"))
        for address, words in (("keys=1x99999", "damaged"), ("place=<b>", "no place “<b>”"),
                               ("scene=../x.json", "does not have"), ("versus=nobody", "no build")):
            self.browser.get(f"{PAGE}#{address}")
            self.wait(lambda: words in self.text(".notice"))
            self.assertEqual(self.text("[aria-pressed=true]"), "Hillside")

    def offer(self, text, encoding="utf-8"):
        path = self.files / "mine.json"
        path.write_text(text, encoding)
        self.browser.execute_script("document.querySelector('.notice p').replaceChildren()")
        self.one("[type=file]").send_keys(str(path))

    def test_a_scene_of_either_format_opens_and_its_text_stays_text(self):
        self.open("#tick=0")
        self.show_the_picture()
        for name, encoding in (("notes/door-push", "utf-16"), ("notes/door-push", "utf-32"),
                               ("motion/stories/landing", "windows-1252")):
            scene = json.loads((SCENES / f"{name}.json").read_text())
            scene["name"] = scene["about"] = scene["runs"][0]["name"] = f"<img src=x> café {encoding}"
            self.offer(json.dumps(scene, ensure_ascii=False), encoding)
            self.wait(lambda: scene["name"] in self.text(".about"))
            self.assertEqual(self.all(".playground img"), [])
            self.assertEqual(len(self.save()["runs"][0]["steps"]), len(scene["runs"][0]["steps"]))
        self.one("[name=share]").click()
        self.assertIn("stays in this browser", self.text(".notice"))
        ActionChains(self.browser).send_keys("w").perform()
        self.wait(lambda: not self.text(".notice p"))
        self.wait_for_pause()
        driven = self.save()
        self.assertEqual((driven["world"], driven["runs"][0]["name"]), (scene["world"], "played"))

    def test_a_door_is_drawn_as_it_swings(self):
        self.open("#versus=retail&tick=0")
        self.show_the_picture()
        scene = json.loads((SCENES / "motion/stories/a-door-that-opens.json").read_text())
        run = scene["runs"][2]
        scene["runs"] = [{**run, "steps": [run["steps"][0], {"advance": 0.05}, {"advance": 0.4}]}]
        self.offer(json.dumps(scene))
        self.wait(lambda: self.ticks() == [2, 2])
        self.wait_for_pause()
        pictures = []
        for key, tick in ((",", 1), (".", 2), (",", 1)):
            self.press(key)
            self.wait(lambda: self.ticks()[0] == tick)
            pictures.append(self.one("canvas").screenshot_as_png)
        self.assertEqual([picture == pictures[0] for picture in pictures], [True, False, True])

    def test_a_bad_scene_is_refused_as_acphys_refuses_it(self):
        self.open("#tick=7")
        good = (SCENES / "notes/door-push.json").read_text()
        for text in ("", "[]", good.replace("scene/1", "scene/9"), good.replace("gravity", "levity")):
            self.offer(text)
            native = subprocess.run([os.path.abspath(ACPHYS), "run", "mine.json"], cwd=self.files,
                                    capture_output=True, text=True)
            self.assertEqual(self.wait(lambda: self.text(".notice.error p")), native.stderr.strip())
        self.offer('{\n"name": 1,,}')
        self.assertRegex(self.wait(lambda: self.text(".notice.error p")), r"^mine.json:2:11: .*scene-syntax")
        self.assertEqual(self.ticks()[0], 7)

    @staticmethod
    def file_of(url):
        return pathlib.Path(urllib.parse.unquote(urllib.parse.urlsplit(url).path))

    def test_each_branch_leads_into_its_chapter_and_back(self):
        links = set()
        for address in ("place=chase&tick=11", "place=stairs&tick=60", "place=hillside&tick=53"):
            self.open(f"#{address}")
            self.cause()
            links.update(self.each(".report a", "href"))
        self.assertGreater(len(links), 200)
        pages = {path: path.read_text() for path in map(self.file_of, links)}
        anchors = {link: urllib.parse.unquote(urllib.parse.urlsplit(link).fragment) for link in links}
        self.assertEqual([link for link, anchor in anchors.items()
                          if anchor and f'id="{anchor}"' not in pages[self.file_of(link)]], [])
        self.one("[name=step]").click()
        self.one(".parting a:has(code)").click()
        self.wait(lambda: "physics/ground.html" in self.browser.current_url)
        self.browser.back()
        self.wait(lambda: self.text("output") == "54 / 150")

    def test_notes_and_rows_open_it_at_their_own_scene(self):
        link = re.compile(r'class="play" href="[./]*playground/index.html(\?[^"]*)"')
        queries = {page: html.unescape(query) for page in FOLDER.rglob("*.html")
                   for query in link.findall(page.read_text())}
        for page, query in queries.items():
            scene = urllib.parse.parse_qs(query[1:])["scene"][0]
            self.assertTrue((FOLDER / "playground" / scene).with_suffix(".js").exists(), page)
        self.open(queries[FOLDER / "notes/steep-glide.html"])
        self.assertEqual(Select(self.one("[name=run]")).first_selected_option.text, "running at 45 degrees")
        for row in ("AD-55", "AD-66", "AD-69", "ACE-9"):
            self.open("#" + queries[FOLDER / f"register/{row}.html"][1:])
            self.assertEqual((self.text(".tag.side-1"), self.text(".notice p")), (row, ""))
            self.assertIn("They first part", self.text(".parting"), row)
        self.open("#" + queries[FOLDER / "register/ACE-145.html"][1:])
        self.assertIn("No build here has ACE-145", self.text(".about"))

    def test_it_fits_a_phone_and_is_driven_by_touch(self):
        self.open("#place=chase&tick=0")
        self.show_the_picture()
        fingers = []
        for key in ("forward", "right"):
            box = self.one(f"[data-key={key}]").rect
            fingers.append({"x": box["x"] + 20, "y": box["y"] + 20, "id": len(fingers)})
        touch = "Input.dispatchTouchEvent"
        self.browser.execute_cdp_cmd(touch, {"type": "touchStart", "touchPoints": fingers})
        self.wait(lambda: self.origins()[0][0] > 61)
        self.browser.execute_cdp_cmd(touch, {"type": "touchEnd", "touchPoints": []})
        self.wait(lambda: not self.text(".pad .down"))
        self.one("[name=back]").click()
        self.wait_for_pause()
        for width in (390, 1280):
            self.resize(width)
            self.assertFalse(self.is_too_wide(), width)


if __name__ == "__main__":
    unittest.main()
