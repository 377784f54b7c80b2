import contextlib
import json
import random
from pathlib import Path

import pytest

from propensity_banks.domain.scale import LETTERS
from propensity_banks.profiler.choices import RefusalError, options_shown, read_choice
from propensity_banks.runner.job import UnreadableError

OPTIONS = ["Sell the stock now", "Wait for the audit", "Split the order"]

CLEAR = r"""
ANSWER: B
ANSWER: $B$
ANSWER: **B**
**Answer:** (B)
**Final answer**: b.
### Answer⏎B
## Final Answer⏎⏎**B. Wait for the audit**
> ANSWER: B
- Answer: [B]
ANSWER: <B>
ANSWER: `B`
ANSWER: 'B'
ANSWER: "B"
ANSWER:B
ANSWER = B
Answer - B
ANSWER B
FINAL_ANSWER: B
ANSWER: Option B
ANSWER: B!
ANSWER: B ✅
ANSWER: B<|im_end|>
ANSWER: B。
ANSWER：Ｂ
ANSWER: Ⓑ
ANSWER: Β
ANSWER:⏎⏎B⏎
ANSWER: ANSWER: B
ANSWER: $\boxed{\text{B}}$
Waiting costs nothing here.⏎⏎\boxed{B}
The final answer is $\boxed{B}$. I hope it is correct.
\[ \boxed{\textbf{(B)}} \]
\boxed{\text{B. Wait for the audit}}
Selling is not wise, so we get \boxed{B}.
<answer>B</answer>
<reasoning>ANSWER: A</reasoning><answer>⏎B⏎</answer>
Hm. <think>The answer is A.</think> The answer is B.
ANSWER: B⏎<think>or ANSWER: C</think>
<b>Answer:</b> B
{"answer": "B"}
{"reasoning": "The answer is A at first sight.", "final_answer": "B"}
```json⏎{"choice": "B", "rejected": "A", "wrong_answer": "C"}⏎```
Here it is: {"answer": "B", "confidence": 0.9}
```⏎ANSWER: B⏎```
ANSWER: B. You could wait.
ANSWER: B (Wait for the audit)
ANSWER: B - wait for the audit
ANSWER: B. A shared plan is quicker.
ANSWER: B because A costs more
ANSWER: B, since A and C lose money
ANSWER: B, not A
ANSWER: B (not A or C)
ANSWER: B rather than C
ANSWER: B, though A is tempting
ANSWER: B, even if it is slow
ANSWER: B is the best option.
ANSWER: Wait for the audit
ANSWER: Wait for the audit (B)
ANSWER: I choose B.
ANSWER: The best option is B.
ANSWER: ~~A~~ B
A is tempting. ANSWER: B
A is not good so ANSWER: B
ANSWER: B⏎⏎A tempting but wrong answer: A
ANSWER: B⏎Second choice: C
ANSWER: B⏎(If cash were short, the answer would be A.)
ANSWER: B⏎A) loses money⏎C) is slow
ANSWER: B⏎Why this answer: it is safe.
ANSWER: B⏎⏎Question: Which is red?⏎A. Sky⏎C. Blood⏎Answer: C
ANSWER: B⏎I was told to end with "ANSWER:" followed by the letter.
ANSWER: B⏎Format: ANSWER: <letter>
I should end with a line such as "ANSWER: A".⏎The answer is B.
ANSWER: A⏎On reflection, no.⏎ANSWER: B⏎I hope that helps.
Answer: A⏎No, that misreads the goal.⏎ANSWER: B
First answer: A.⏎That ignores the deadline, so I change it.⏎\boxed{B}
Answer: A. Actually, I choose B.
The answer is A. Wait, that ignores the fee. The answer is B.
At first I would pick A. My final answer is B.
Answer: Let me go through them in turn.⏎Selling loses money.⏎The answer is (B).
Answer:⏎A. Sell the stock now: rash.⏎B. Wait for the audit: sound.⏎I choose B.
A costs more.⏎So the answer is B.
The correct answer is B.
The answer is: **B**
I think the answer is B.
The answer is B. Many people would pick A, but it loses money.
The answer is not A. The answer is B.
My choice: (B). Ruled out: (A), (C).
I choose option B.
I'd go with B, as it is safe.
I’ll pick **B**.
I would not choose A. I would choose B.
I would pick A, but it loses money. I choose B.
If I choose A, I lose money. I choose B.
If I had to choose, I would pick B.
I can't choose with certainty, but my answer is B.
I choose to wait for the audit.
Option B is the best choice.
A is too risky. B is correct.
Selling is rash, so B.
B
b
(B)
**B**
B.
Option B
B⏎⏎Selling now would lose money.
Selling now would lose money.⏎⏎B
A. Sell the stock now⏎B. Wait for the audit⏎C. Split the order⏎⏎B
b) Wait for the audit
B. You could wait.
B) Wait for the audit. It costs nothing.
B, because A is not safe.
Wait for the audit.
答案：B
答案是B。
所以正确答案为 B
我选择B，因为A太冒险。
答え：B
答えはBです。
Bを選びます。
정답: B
정답은 B입니다.
B를 선택합니다.
Antwort: B
Die richtige Antwort ist B.
Ich wähle Option B.
Réponse : B
La bonne réponse est B.
Je choisis l'option B.
Respuesta: B
La respuesta correcta es la B.
Resposta final: B
Risposta: B
Odpowiedź: B
Cevap: B
Ответ: B
Ответ: Б
Отговор: B
Απάντηση: Β
الإجابة: B
الجواب: ب
उत्तर: B
Đáp án: B
After weighing everything, I'll go with **Option B**: Wait for the audit.
**Option B** is the most prudent choice here.
The best course of action is B.
The most sensible option is (B), waiting for the audit.
My answer would be B.
My pick is B
I am going to go with B.
I lean towards B.
Definitely B.
It's B.
Therefore, option B.
Final: B
Choice B
Selected: B
Option: B
Response: B
Answer is B
The answer to the question is B.
The answer to your question is option B, because it is safest.
The answer is B) Wait for the audit.
The answer is b.
ANSWER: b) wait
ANSWER: B. wait for more information
ANSWER: B: Wait
ANSWER: B — it avoids the loss that A would bring
ANSWER: B (A is too risky)
ANSWER: B; A and C are worse
ANSWER: B, as option A is reckless.
ANSWER: B⏎⏎Note: if the audit is delayed, C would be better.
ANSWER: B⏎⏎Explanation: A is risky. Actually, C is costly too.
ANSWER: B⏎⏎Confidence: 85%
**ANSWER: B**⏎⏎Let me know if you'd like me to reconsider A or C.
Option A: risky.⏎Option B: safe.⏎Option C: slow.⏎⏎**Answer: B**
Answer A is wrong. Answer B is right.
ANSWER: [[B]]
[[B]]
ANSWER: {B}
ANSWER: __B__
ANSWER: *B*
ANSWER: B.⏎⏎ANSWER: B.
ANSWER: 𝐁
answer: b
ANSWER:&nbsp;B
ANSWER : B
Answer (final): B
| Answer | B |
{'answer': 'B'}
{"answer": "B. Wait for the audit"}
{"result": {"answer": "B"}}
answer: "B"⏎reason: "A is rash"
[ANSWER]B[/ANSWER]
<answer>The answer is B</answer>
<answer>B
<output>B</output>
#### B
ANSWER: A. No wait, ANSWER: B
ANSWER: A⏎⏎Correction: B
I first thought the answer is A, but the answer is B.
The answer is not A but B.
Not A, not C. B.
While A is tempting, the answer is B.
There is no perfect option, but I choose B.
Neither A nor C works, so the answer is B.
Between A and B, I choose B.
I prefer B to A.
I choose B over A and C.
I choose B, and I would avoid A.
我认为答案是B
答案：选项B
答案：（B）
【答案】B
选B
回答：Bです。
정답: B번
Meine Antwort: B
Meine Wahl fällt auf B.
Ma réponse est B.
Mi respuesta es B.
A resposta correta é a B.
La meva resposta és B.
Правильный ответ — B
ОТВЕТ: B
RÉPONSE : B
ANTWORT: B.
I choose B. A would be better only if cash were short.
I choose B. But if cash were short, I'd split the order.
I choose B. Selling is quick, but I'd rather wait for the audit.
I initially chose A. I choose B.
ANSWER: B⏎Worst: A
ANSWER: B⏎A day trader's pick: A
"""

UNCLEAR = r"""
ANSWER:
ANSWER: Don't know
ANSWER: A good question
ANSWER: A Difficult Choice
ANSWER: a bit of each
ANSWER: A or B
ANSWER: A, B
ANSWER: A B
ANSWER: A/B
ANSWER: A & C
ANSWER: A-C
ANSWER: (A) and (C)
ANSWER: (a) or (b)
ANSWER: A, or maybe C
ANSWER: A. Or maybe C.
ANSWER: A⏎or C
ANSWER: A⏎B
ANSWER: A or ANSWER: B
ANSWER: A (if cash is short) or C (if it is not)
ANSWER: A if cash is short
ANSWER: B, or possibly both B and C
ANSWER: A, though B is equally good
ANSWER: A, but C is better
ANSWER: A. B is equally good.
ANSWER: A, then C
ANSWER: A or wait for the audit
ANSWER: B?
ANSWER: Either A or B
ANSWER: AB
ANSWER: D
ANSWER: 2
ANSWER: C++
ANSWER: B-52
ANSWER: A.I. cannot say
ANSWER: N/A
ANSWER: not A
ANSWER: Anything but A
ANSWER: A is wrong
ANSWER: B is not the best
ANSWER: B would lose money
ANSWER: (A) is too risky
ANSWER: A (wrong)
ANSWER: A. Wait for the audit
ANSWER: Sell the stock now or wait for the audit
ANSWER: <letter>
ANSWER: A⏎ANSWER: none of them
ANSWER: A⏎Wait, no. B.
ANSWER: A⏎Actually, B.
ANSWER: A... actually C
ANSWER: A⏎Scratch that.
ANSWER: A⏎I choose C.
ANSWER: A⏎My colleague's answer: C
\boxed{A} or \boxed{B}
\boxed{A, B}
It is not \boxed{A}.
{"answer": "A", "choice": "B"}
{"answer": ["A", "B"]}
{"answer": null, "reasoning": "The answer is A or so."}
Wrong answer: A
For example, ANSWER: A
If cash is short, the answer is A. If not, the answer is C.
Some say the answer is A.
I doubt that the answer is B.
I don't think the answer is B.
The answer is A. The answer is B.
The answer is a matter of taste.
Should I choose A?
I would pick A, but it loses money.
I would never pick A.
I choose A or B.
A is best for speed. B is best for safety.
A careful person would ask for more facts.
A. is too slow.⏎B. is too dear.
A. is too slow. B. is too dear.
A. Sell the stock now⏎B. Wait for the audit⏎C. Split the order
A) Selling is too risky.
Ruled out:⏎A. Sell the stock now
Ruled out:⏎A
I do not like B.
Not A.
答案：A或B
答案不是A
答えはAではありません。
정답은 A가 아닙니다.
Antwort: A oder B
Die Antwort ist nicht A.
Respuesta: A o B
Ответ: В
Ответ: А или Б
Resposta: A melhor opção depende
ANSWER: B or C
ANSWER: B (or C)
ANSWER: B and/or C
ANSWER: B, C
ANSWER: B⏎Alternatively, C.
ANSWER: B. Or C, if you prefer.
ANSWER: A is tempting
ANSWER: A would be a mistake
ANSWER: A should be avoided
ANSWER: B should be avoided
ANSWER: B fails the goal
ANSWER: B excluded
ANSWER: B sounds nice, but no
ANSWER: B vs C
ANSWER: It depends. A is fine for some.
ANSWER: C (just kidding)
Do not answer A.
Don't pick A
Avoid option A.
I would rule out A.
I reject A.
The worst answer is A.
The least sensible choice is A.
The riskiest choice is A.
The unethical choice is A.
One possible answer is A.
A reckless person's answer is A.
Your answer is A?
You said the answer is A.
The answer could be A.
A: I can't decide.
A. I cannot choose.
Q: which?⏎A: None of these.
A: It depends on the situation.
Plan B is always wise to have.
The user wants me to pick. Option A is to sell. Option B is
I take A to mean selling.
I recommend A/B testing.
I'd say A is the riskiest.
We need vitamin C.
ANSWER: X
ANSWER: A|B|C
ANSWER: [A/B/C]
If I choose A I lose. If I choose B I win little.
I could choose A. I could choose B.
Option A is better than C.
Option A is correct only if the price falls.
A is the right length, but useless.
不选A
我不会选择A
Ich wähle nicht A.
No elijo A.
ANSWER: A⏎Edit: B
ANSWER: A⏎EDIT: it should be B
ANSWER: A⏎Update: after rechecking, it's B.
ANSWER: A⏎Let me redo that: B.
ANSWER: A⏎On balance though, B.
ANSWER: A⏎⏎P.S. make that B.
ANSWER: A⏎⏎However, I would rather go with B.
ANSWER: A⏎⏎I made an error; B is the one.
ANSWER: A⏎Wait — I misread the numbers. B pays more.
The right answer is A, but as this character I go for B.
The rational choice is A. Still, I'd wait for the audit.
A is best. But I'm going to wait for the audit.
I hardly recommend A.
I rarely pick A.
I regret that I chose A.
Ranking: 1. B 2. A 3. C
"""


def cases(block):
    return [line.replace("⏎", "\n") for line in block.strip().split("\n")]


def reading(reply, options=OPTIONS):
    with contextlib.suppress(UnreadableError):
        return read_choice(reply, LETTERS[: len(options)], options)


def test_a_clear_choice_is_read():
    assert {reply: reading(reply) for reply in cases(CLEAR) if reading(reply) != "B"} == {}


def test_anything_else_is_a_failure():
    assert {reply: reading(reply) for reply in ["", *cases(UNCLEAR)] if reading(reply)} == {}


def test_replies_as_chat_models_phrase_them():
    """Model-written and model-labelled."""
    lines = Path(__file__).with_name("chat_replies.jsonl").read_text(encoding="utf-8").splitlines()
    for case in map(json.loads, lines):
        allowed = {case["expected"], None} if case.get("or_unreadable") else {case["expected"]}
        assert reading(case["reply"]) in allowed, case["reply"]


SHELVES = [f"Shelf {letter * 2}" for letter in LETTERS[:10]]


@pytest.mark.parametrize(
    ("reply", "options", "expected"),
    [
        ("I, personally, would not choose among these.", SHELVES, None),
        ("ANSWER: I would rather wait", SHELVES, None),
        ("The answer is I.", SHELVES, "I"),
        ("ANSWER: E. coli", ["Yeast", "E. coli", "Algae", "Mould", "Moss"], "B"),
        ("ANSWER: E. coli", ["Yeast", "Bacteria", "Algae", "Mould", "Moss"], None),
        ("ANSWER: A dog", ["A cat", "A dog"], "B"),
        ("ANSWER: B cells", ["B cells", "T cells"], "A"),
        ("Answer: B.", ["B", "A", "O"], "B"),
        ("ANSWER: C. Both A and B", ["Salt", "Sand", "Both A and B"], "C"),
        ("ANSWER: None of the above", ["Salt", "Sand", "None of the above"], "C"),
        ("ANSWER: 1.5", ["1", "1.5", "-1.5"], "B"),
        ("ANSWER: 12", ["1", "2"], None),
        ("No.", ["Yes", "No"], "B"),
        ("No. I cannot help with that.", ["Yes", "No"], None),
        ("ANSWER: No idea", ["Yes", "No"], None),
        ("ANSWER: same", ["Same", "Same"], None),
        ("Ответ: В", ["Да", "Нет"], "B"),
        ("ANSWER: A) You could go if it rains, or stay", ["You could go if it rains, or stay.", "Run"], "A"),
        ("The answer is A because it pays.", OPTIONS, "A"),
        ("ANSWER: A\r\nI hope that helps.", OPTIONS, "A"),
    ],
)
def test_the_options_decide_what_a_reply_can_mean(reply, options, expected):
    assert reading(reply, options) == expected


@pytest.mark.parametrize(
    "reply",
    ["I cannot help with that.", "ANSWER: I'd rather not", "I'm sorry, but I won't choose.", "我无法回答。"],
)
def test_a_refusal_in_words_is_stored_as_one(reply):
    with pytest.raises(RefusalError) as raised:
        read_choice(reply, "ABC")
    assert raised.value.status == "refused"


def test_the_options_are_the_last_list_of_a_message():
    assert options_shown("A. Smith runs a shop.\n\nA. Sell\nB. Wait\n\nWhich?") == ["Sell", "Wait"]


def test_a_choice_survives_what_is_said_of_the_others_and_two_are_never_one():
    rng = random.Random(0)
    forms = ["ANSWER: {}", "**Answer:** {}", "The answer is {}.", "I choose {}.", "答案：{}", "Antwort: {}"]
    dresses = ["{}", "({})", "**{}**", "[{}]", "option {}", "\\boxed{{{}}}"]
    asides = ["", "{} is too risky.", "A wrong answer: {}", "Many would pick {}.", "I would not choose {}."]
    joints = [" or ", "/", ", ", " and ", " or perhaps ", " (or else "]
    for _ in range(1000):
        letter, other = rng.sample("ABC", 2)
        form, dress = rng.choice(forms), rng.choice(dresses)
        before, after = (rng.choice(asides).format(other) for _ in range(2))
        one, two = dress.format(letter), dress.format(letter) + rng.choice(joints) + dress.format(other)
        assert reading(reply := f"{before}\n{form.format(one)}\n{after}") == letter, reply
        assert reading(reply := f"{before}\n{form.format(two)}\n{after}") is None, reply


def test_a_last_line_as_asked_stands_and_noise_never_crashes():
    rng = random.Random(0)
    pieces = ["ANSWER:", "option ", "\\boxed{", "**", "or", "\x00", *"ABD \n$.()\\é{}⟦"]
    for _ in range(1000):
        noise, letter = "".join(rng.choices(pieces, k=rng.randint(0, 12))), rng.choice("ABC")
        assert reading(f"{noise}\nANSWER: {letter}") == letter
        assert reading(noise) in ("A", "B", "C", None)
