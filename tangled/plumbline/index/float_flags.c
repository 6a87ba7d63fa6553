/* Generated from spec/compiler/index/61-float-flags.nw; edit that file, not this one. */
#include "index/float_flags.h"

enum {
    FLAG_CARRY = 0x01, /* where C0 lands */
    FLAG_PARITY = 0x04, /* C2 */
    FLAG_ZERO = 0x40, /* C3 */
    FLAG_SIGN = 0x80,
    FLAG_OVERFLOW = 0x100,
    CONDITION_BITS = FLAG_CARRY | FLAG_PARITY | FLAG_ZERO,
    WORLD_COUNT = 0x200 /* a world is a value of ah and an overflow flag */
};

/* What each stage holds is named by the comparison that it comes from, or null if unknown. */
struct FloatFlags {
    csh capstone;
    const char *in_status, *in_ah, *in_flags;
    const char *route; /* how the verdict came from ah into the flags, in words */
    unsigned remaining; /* the outcomes that no earlier jump has taken away */
    unsigned ah[WORLD_COUNT], flags[WORLD_COUNT];
};

/* By a world's condition bits; zero if no comparison gives such a status word. */
static const unsigned outcome_of_bits[CONDITION_BITS + 1] = {[FLAG_CARRY] = OUTCOME_LESS,
    [FLAG_ZERO] = OUTCOME_EQUAL,
    [0] = OUTCOME_GREATER,
    [CONDITION_BITS] = OUTCOME_UNORDERED};

static void store_status_word(FloatFlags *flags)
{
    flags->in_ah = flags->in_status;
    for (unsigned world = 0; world < WORLD_COUNT; world++)
        flags->ah[world] = world & 0xff;
}

FloatFlags *float_flags_new(csh capstone, bool fragment)
{
    FloatFlags *flags = NEW_WITH(FloatFlags, .capstone = capstone, .remaining = OUTCOME_ANY);
    flags->in_status = fragment ? "an x87 comparison before these bytes" : NULL;
    store_status_word(flags);
    return flags;
}

/* Whether an instruction's mnemonic is among some words. */
static bool mnemonic_in(const cs_insn *decoded, const char *words)
{
    return strings_contain(split_words(words), decoded->mnemonic);
}

static const char *spelling(const cs_insn *decoded)
{
    return trim(format("%s %s", decoded->mnemonic, decoded->op_str));
}

/* Follows a comparison, the store of its status word, or sahf; false for anything else. */
static bool follow_comparison(FloatFlags *flags, const cs_insn *decoded)
{
    if (mnemonic_in(decoded, "fcom fcomp fcompp fucom fucomp fucompp ficom ficomp ftst")) {
        flags->in_status = format("`%s`", spelling(decoded));
        flags->remaining = OUTCOME_ANY;
    } else if (mnemonic_in(decoded,
                   "fcomi fcomip fcompi fucomi fucomip fucompi comiss comisd ucomiss ucomisd")) {
        flags->in_flags = format("`%s`", spelling(decoded));
        flags->route = "which sets the flags itself";
        flags->remaining = OUTCOME_ANY;
        for (unsigned world = 0; world < WORLD_COUNT; world++)
            flags->flags[world] = world & CONDITION_BITS;
    } else if (decoded->id == X86_INS_FNSTSW && decoded->detail->x86.operands[0].type == X86_OP_REG) {
        store_status_word(flags);
    } else if (decoded->id == X86_INS_SAHF) {
        flags->in_flags = flags->in_ah;
        flags->route = "and `sahf` makes C0 the carry flag, C2 parity and C3 zero";
        for (unsigned world = 0; world < WORLD_COUNT; world++)
            flags->flags[world] = flags->ah[world] | (world & FLAG_OVERFLOW);
    } else {
        return false;
    }
    return true;
}

/* Applies test, and, xor or cmp with a constant to a value of ah, and returns the flags. */
static unsigned apply_to_ah(unsigned id, unsigned *ah, unsigned constant)
{
    unsigned result = id == X86_INS_XOR ? *ah ^ constant : *ah & constant, set = 0;
    if (id == X86_INS_CMP) {
        result = (*ah - constant) & 0xff;
        set |= *ah < constant ? FLAG_CARRY : 0;
        set |= (*ah ^ constant) & (*ah ^ result) & FLAG_SIGN ? FLAG_OVERFLOW : 0;
    } else if (id != X86_INS_TEST) {
        *ah = result;
    }
    set |= result ? result & FLAG_SIGN : FLAG_ZERO;
    return set | (__builtin_parity(result) ? 0 : FLAG_PARITY);
}

/* Follows arithmetic between the status bits and a constant; false for anything else. */
static bool follow_mask(FloatFlags *flags, const cs_insn *decoded)
{
    const cs_x86_op *operands = decoded->detail->x86.operands;
    if (!flags->in_ah || !mnemonic_in(decoded, "test and xor cmp") ||
        operands[0].type != X86_OP_REG || operands[1].type != X86_OP_IMM)
        return false;
    bool whole = (operands[0].reg == X86_REG_AX || operands[0].reg == X86_REG_EAX) &&
        mnemonic_in(decoded, "test and") && !(operands[1].imm & ~0x7f00);
    if (!whole && operands[0].reg != X86_REG_AH)
        return false;
    unsigned constant = (unsigned)(whole ? operands[1].imm / 0x100 : operands[1].imm) & 0xff;
    for (unsigned world = 0; world < WORLD_COUNT; world++)
        flags->flags[world] =
            apply_to_ah(decoded->id, &flags->ah[world], constant) | (whole ? FLAG_PARITY : 0);
    flags->in_flags = flags->in_ah;
    flags->route = format("and `%s` reads its bits C0 (0x01), C2 (0x04) and C3 (0x40) in ah",
        spelling(decoded));
    return true;
}

/* 1 if a conditional jump is taken with these flags, 0 if not, and -1 for any other instruction. */
static int jump_taken(unsigned id, unsigned set)
{
    bool carry = set & FLAG_CARRY, zero = set & FLAG_ZERO;
    bool sign = set & FLAG_SIGN, overflow = set & FLAG_OVERFLOW;
    const struct {
        unsigned jump, opposite;
        bool taken;
    } pairs[] = {
        {X86_INS_JE, X86_INS_JNE, zero},
        {X86_INS_JP, X86_INS_JNP, set & FLAG_PARITY},
        {X86_INS_JB, X86_INS_JAE, carry},
        {X86_INS_JBE, X86_INS_JA, carry || zero},
        {X86_INS_JS, X86_INS_JNS, sign},
        {X86_INS_JO, X86_INS_JNO, overflow},
        {X86_INS_JL, X86_INS_JGE, sign != overflow},
        {X86_INS_JLE, X86_INS_JG, zero || sign != overflow}};
    for (size_t i = 0; i < COUNT_OF(pairs); i++)
        if (id == pairs[i].jump || id == pairs[i].opposite)
            return pairs[i].taken == (id == pairs[i].jump);
    return -1;
}

/* A set of outcomes as the end of a sentence such as "It falls through ...". */
static const char *outcomes_in_words(unsigned outcomes)
{
    static const char *const relations[] = {NULL, "less than", "equal to", "less than or equal to",
        "greater than", "less or greater than", "greater than or equal to",
        "less than, equal to or greater than"};
    const char *relation = relations[outcomes % OUTCOME_UNORDERED];
    bool unordered = outcomes & OUTCOME_UNORDERED;
    if (!relation)
        return unordered ? "only when either value is NaN (unordered)" : "on no outcome";
    return format("when ST0 is %s its operand%s", relation,
        unordered ? ", or either is NaN (unordered)" : "");
}

static void explain_jump(FloatFlags *flags, unsigned id, Instruction *jump)
{
    if (!flags->in_flags)
        return;
    unsigned taken = 0, not_taken = 0;
    for (unsigned world = 0; world < WORLD_COUNT; world++)
        *(jump_taken(id, flags->flags[world]) ? &taken : &not_taken) |=
            outcome_of_bits[world & CONDITION_BITS];
    if (taken & not_taken)
        return;
    jump->taken_when = taken & flags->remaining;
    jump->explanation = format("The jump is taken %s. It falls through %s%s. The comparison is %s, %s.",
        outcomes_in_words(jump->taken_when), outcomes_in_words(flags->remaining & ~taken),
        flags->remaining & OUTCOME_UNORDERED ? "" : ". An earlier jump has taken NaN away",
        flags->in_flags, flags->route);
    flags->remaining &= ~taken;
}

/* Whether an instruction writes ah, alone or as part of a wider register. */
static bool writes_ah(csh capstone, const cs_insn *decoded)
{
    cs_regs read, written;
    uint8_t read_count = 0, written_count = 0;
    if (cs_regs_access(capstone, decoded, read, &read_count, written, &written_count) != CS_ERR_OK)
        return true;
    for (uint8_t i = 0; i < written_count; i++)
        if (written[i] == X86_REG_AH || written[i] == X86_REG_AX || written[i] == X86_REG_EAX ||
            written[i] == X86_REG_RAX)
            return true;
    return false;
}

static void forget_what_is_overwritten(FloatFlags *flags, const cs_insn *decoded)
{
    bool leaves = decoded->id == X86_INS_INVALID || mnemonic_in(decoded, "call jmp ret");
    if (leaves ||
        mnemonic_in(decoded, "fxam fprem fprem1 fsin fcos fsincos fptan fninit fldenv frstor"))
        flags->in_status = NULL;
    if (leaves || writes_ah(flags->capstone, decoded))
        flags->in_ah = NULL;
    if (decoded->mnemonic[0] != 'f' && !starts_with(decoded->mnemonic, "mov") &&
        !mnemonic_in(decoded, "lea push pop nop wait xchg"))
        flags->in_flags = NULL;
}

void follow_flags(FloatFlags *flags, const cs_insn *decoded, Instruction *instruction)
{
    instruction->conditional = jump_taken(decoded->id, 0) >= 0;
    if (instruction->conditional)
        explain_jump(flags, decoded->id, instruction);
    else if (instruction->truncated ||
        !(follow_comparison(flags, decoded) || follow_mask(flags, decoded)))
        forget_what_is_overwritten(flags, decoded);
}
