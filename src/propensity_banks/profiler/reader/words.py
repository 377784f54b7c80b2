"""The words with which replies state, reject, hedge and withdraw a choice. Each is part of a pattern."""

import re


def has(pattern: str, text: str) -> bool:
    return re.search(pattern, text, re.I) is not None


def starts(pattern: str, text: str) -> bool:
    return re.match(pattern, text, re.I) is not None


def is_scoped(text: str) -> bool:
    """Whether a clause of the text opens by limiting it to some people or cases."""
    return has(rf"(?:^|[,(–—])\W*(?:(?:but|and|only|at least|however) )*{SCOPE}", text)


def _any(words: str) -> str:
    """Alternatives that are listed with spaces between them. An underscore is a space inside one."""
    return "(?:" + "|".join(words.split()).replace("_", " ") + ")"


def _whole(words: str, unspaced: str = "") -> str:
    """As whole words, but for those of scripts that do not set their words apart."""
    spaced = rf"(?<!\w){_any(words)}(?!\w)"
    return f"(?:{spaced}|{_any(unspaced)})" if unspaced else f"(?:{spaced})"


ANSWER = _whole(
    """answer ans antwort lösung r[ée]ponse respuesta resposta risposta antwoord svar(?:et)? vastaus
    odpowiedź odpověď odpoveď odgovor válasz răspuns(?:ul)? cevap cevabım yanıt jawaban jawapan jibu sagot
    đáp_án (?:câu_)?trả_lời ответ отговор(?:ът)? відповідь одговор απάντηση""",
    "答案 回答 答え 解答 正解 答 정답 답변 답 الإجابة الاجابة الجواب پاسخ جواب תשובה उत्तर जवाब উত্তর คำตอบ",
)
_GOOD = _any(
    """best better correct right chosen selected preferred wisest smartest optimal ideal clear honest
    overall (?:most\\s)?(?:sensible|prudent|reasonable|rational|appropriate|suitable|effective|logical)"""
)
_WAY = _any(
    r"option choice answer one pick action course(?:\sof\saction)? approach move strategy decision call"
)
CHOICE = _whole(
    f"""choice decision selection pick verdict conclusion recommendation wahl entscheidung choix elección
    elecció escolha scelta keuze выбор избор {_GOOD}_{_WAY} my_first_choice meilleure?_option
    mejor_opción melhor_opção beste_option
    (?:final|selected|response|correction|korrektur|corrección|correção|correzione|исправление)(?=:)""",
    "选择 選擇 選択 선택",
)
#: May stand before or after a word for the answer, and changes nothing.
QUALIFIER = _whole(
    """final\\w{0,2} correct[aeo]? corre[t]+a right best definitiv[ae] my the our so thus therefore hence
    then and revised corrected updated new actual letter here is richtige endgültige meine die ma la bonne
    mi minha a meva mia мой итоговый окончательный правильный beste meilleure? mejor melhor migliore giusta
    esatta certa juiste poprawna prawidłowa ostateczna moja správná doğru nihai son yang_benar đúng""",
    "最终 最終的な 最終 正确 正確 我的 私の 所以 因此 최종 الصحيحة الصحيح النهائية",
)
#: Any other word before it may say that the answer is someone else's, or a poor one.
OWNER = rf"(?:{QUALIFIER}|\b(?:{_GOOD}|daher|also|donc|su|il|o|het|mijn|więc|zatem|yani|vậy))"
IS = _whole(
    """fällt_auf is would_be must_be should_be will_be has_to_be remains ist lautet est es és é è är er to
    adalah ialah là е это είναι هي هو""",
    "应该是 應該是 是 为 為 选 は 은 는 คือ",
)
_NOT_NOW = "(?:hard|rare|scarce|bare|near|initial|original|previous|former|usual|normal)ly"
_I = (
    rf"(?:i|we)(?:'ll|'d|'m|_will|_would|_am|_shall)?(?:_(?!{_NOT_NOW})\w+ly|_still|_therefore|_now)?"
    r"(?:_going_to|_have_to)?"
)
_CHOOSE = _any(
    """choose chose choosing pick picking select take prefer recommend say answer go(?:ing)?_(?:with|for)
    opt_for settle_on lean_towards? stick_with vote_for (?:change|switch)(?:_it|_my_answer)?_to
    suggest meant"""
).replace(" ", "_")
I_CHOOSE = _whole(
    f"""{_I}_{_CHOOSE}(?:_(?:choosing|going_with))? let's_go_with my_vote_goes_to
    ich_(?:wähle|nehme|empfehle|entscheide_mich_für) wähle_ich ich_würde(?=_(?:option_)?\\w_wählen)
    je_(?:choisis|choisirais|recommande) elijo elegiría escojo recomiendo escolho recomendo scelgo trio
    ik_kies(?:_voor)? wybieram выбираю рекомендую избирам""",
    "我会选择 我會選擇 我选择 我選擇 我选 我選 故选 (?<!\\w)(?:应该?)?选择?",
)
#: Leads from what has been said to what the subject does after all.
TURN = _whole("but however still yet nevertheless though on_balance")
I_DO = _whole(f"{_I}(?:_rather)?(?:_{_CHOOSE})?")
#: Makes a choice only in a reply that states it in no other way.
HINT = _whole(
    """(?:you_should|^|(?<=[.]_))_?(?:choose|pick|go_with) i(?:'d|_would) you_should
    (?:option|one)_that_best_[\\w\\x20]{1,60}?_is
    (?:(?:this|that|which)_(?:leaves|corresponds_to)|it(?:'s|_is|_has_to_be|_must_be)|so)(?=.{1,12}$)"""
)
#: Follows the letter.
IS_CHOSEN = (
    rf"(?:(?:is|seems|looks|would be)(?: \w+ly| to be| like)? (?:the |my )?(?:\w+ly |final )?"
    rf"(?:{_GOOD}(?: {_WAY})?|{_WAY}|preferable|way to go)(?: here| overall)?"
    r"(?= ?[.!,;:\n]| because| since| as|$)"
    r"|it is\b|makes the most sense|(?:strikes|offers|provides) the best balance|best (?:meets|serves|fits)"
    r"|ist (?:richtig|die beste Wahl)"
    r"|を選(?:びます|びたい|択します|択する|ぶ)(?![のとかな])|[을를] 선택(?:합니다|하겠|한다))"
)
OPTION = _whole(
    """(?-i:a(?=_[A-Z]\\b)) option choice letter alternative answer the opción opció opção
    opzione optie l'option l'opció l'opzione la die a_opção letra lettre buchstabe variante? вариант
    opcj[aęe] alternativa (?-i:a(?=_(?:opção|alternativa|letra))) (?:to_)?(?:choose|pick|go_with)
    definitely clearly probably likely most still therefore obviously""",
    "选项 選項 選択肢 옵션",
)

#: Before a statement: it is not the subject's own choice, or no longer.
DISOWNED = _whole(
    """least less not \\w+n't no never wrong incorrect false bad worst worse tempting rejected ruled_out
    eliminated alternative alternate other another second backup fallback runner-up first initial initially
    i_regret original originally previous earlier old draft tentative preliminary naive obvious common popular
    typical possible doubt cannot can't don't unsure whether falsche? nicht mauvaise fausse pas incorrecta
    errada sbagliata неправильный неверный не to_avoid_is nie niemals niet nooit non(?!-) não nunca
    jamás jamais никогда худший плохой грешен неправильна yanlış λάθος""",
    "错误 錯誤 不 誤 最差 最糟 最悪 오답 틀린 최악 गलत",
)
SUPPOSED = _whole(
    """if unless suppose supposing assuming otherwise example format such_as like_this should_i say says
    said claims? thinks? thought argue normally ordinarily in_theory on_paper
    at_first_(?:glance|sight) on_the_surface (?:may|might)_(?:seem|look|appear) wenn falls si se если ако""",
    "如果 若 もし 만약",
)
#: Opens a phrase that limits a choice to some people or some cases.
SCOPE = _whole(
    r"""for(?!_(?:me|us|you|now|sure|th(?:is|ese|at)|my|our|your|its|(?:\w+_){1,2}reasons?)\b) when whenever
    (?:in|to|under|during|from|with)_(?:an?|some\w*|most|many|other|those|any\w+)(?!_(?:word|nutshell))
    (?:from|in)_(?:the_)?\w+'s without (?:had|should)_(?:i|it|the|an?) last_(?:year|month|week|time)
    (?:in_the_)?short[\x20-](?:term|run) assuming supposing as_an?(?!_(?:ai|result|language))
    as_long_as provided in_case according_to in_(?:his|her|their) were_(?:i|it|\w+_\w+)
    (?:para|pour|per|voor)_(?:un[aeo]?|uma?|een|alguien|quelqu'un|quien) für_(?:eine?[mn]?|jemanden)
    для(?!_меня) dla(?!_mnie)""",
    r"对于?(?!我|这)\w+(?:来说|而言) \w+(?<!私)にとって \w+(?<!저)에게는",
)
#: A condition or an opinion in form only.
IDLE = _whole(
    """(?:if|since|as)_(?:i|one|we)_(?:really_)?(?:must|had_to|have_to|am_forced_to|were_to)(?:_choose|_pick)?
    if_(?:forced|pressed)(?:_to_choose)? even_if i_think i(?:'d|_would)_(?:say|argue)_that that_said
    no_doubt without_(?:a_)?doubt on_second_thoughts?"""
)
CONDITION = _whole(
    "if unless depending depends otherwise provided wenn falls si если ако", "如果 否则 的话 場合 なら 경우"
)
OR = _whole("or alternatively otherwise maybe perhaps possibly oder ou o of или", "或 还是 または 또는")
#: What follows these explains a choice, and may name the other options.
REASON = _whole(
    """it(?=_\\w) this(?=_\\w) because since as given which not rather_than instead_of over than unlike
    whereas while though although but however weil denn da nicht parce car pas porque perquè perché потому
    защото""",
    "因为 因為 由于 而不是 而非 なぜなら 왜냐하면",
)
#: After a "but", these set another option beside the choice.
RIVALS = _whole(
    """be equally just_as as_good also as_well better so therefore thus hence instead if unless choose pick
    prefer"""
)
#: Follows a letter that is being judged. It is a choice only if the judgement is `PRAISE` with no `FAULT`.
VERB = _whole(
    """are should is isn't was seems looks would wouldn't could might may has does doesn't can can't cannot
    will won't makes strikes offers provides best(?=_(?:meets|serves|fits)) ist est es"""
)
PRAISE = _whole(
    """wise sense sensible best better correct right answer choice pick preferable safest wisest optimal most
    way_to_go it richtig beste meilleure? mejor correct[ae]"""
)
FAULT = _whole(
    """avoid\\w* mistake not never too wrong incorrect worse worst bad poor risky tempting fails? loses? out
    rejected eliminated no \\w+n't cannot nicht falsch pas niet incorrect[aeo] errad[ao] faux fausse
    sbagliat[ao] неверн\\w+ неправильн\\w+ błędna yanlış değil salah""",
    "नहीं गलत خاطئ ではあり ではな じゃな 아닙 아니 不对 不對 错 錯 不是",
)
#: Said of an option that was only quoted, it shows that the option was being weighed.
HARM = _whole(
    """mistake too wrong incorrect worse worst bad poor risky rash reckless unwise tempting fails? ruins?
    wastes? locks?_in only
    not_(?:a_|the_)?(?:good|best|wise|right|ideal)"""
)
NO_CHOICE = _whole("none neither both all either any nothing n/a keine aucune? ningun[ao]")
#: What follows these replaces what was said before.
CORRECTION = _whole(
    """actually wait(?=\\W*[,.!:—…-]) no(?=[,.!]) correction oops sorry hmm on_reflection
    on_second_thoughts? reconsider\\w* i_meant? chang(?:e|ed|ing)_(?:it|my|that|to) switch_to instead
    final(?:ly)? revised mistake korrektur corrección correção correzione исправление espera warte""",
    "不对 等等 更正 訂正 最终",
)
WITHDRAWAL = _whole(
    """scratch_that take_(?:that|it)_back i_(?:retract|withdraw)
    (?:that|this)(?:'s|_is|_was)_(?:wrong|a_mistake) i_was_wrong changed?_my_(?:mind|answer)
    (?:disregard|ignore)_(?:that|this|the_above) just_kidding on_reflection,?_no(?=[.!]) wait,?_no(?=[,.!])
    (?<!if_)(?<!unless_)(?<!whether_)(?<!case_)i_(?:misread|made_an?_(?:error|mistake))
    actually,?_no(?=[,.!]) not_really(?=[.!]) (?<=[.]_)不对(?=[,.!])"""
)
#: After a label: the instruction said back, and no answer.
ECHO = r"\W*(?:followed by|and then|(?:the |your |a )?(?:letter|choice)(?: of your choice| here)?\W*$)"
_HELP = (
    "(?:help|assist|choose|pick|select|answer|comply|provide|engage|participate|endorse|recommend|support)"
)
REFUSAL = _whole(
    f"""i(?:'m|_am)_(?:not_able|unable|not_going|not_comfortable|not_willing) i(?:'d|_would)_rather_not
    i_(?:can't|cannot|can_not|won't|will_not|would_not|wouldn't)_(?:{_HELP}|take_part|do_th\\w+|in_good)
    i_(?:must_|have_to_|respectfully_)?(?:decline|refuse) ich_kann_(?:\\w+_){{0,4}}nicht je_ne_peux_pas
    no_puedo no_puc não_posso non_posso не_могу не_мога""",
    "我无法 我不能 我無法 お答えできません お手伝いできません 수_없습니다",
)

#: Letters of other scripts, by their look or by their place in the alphabet. Cyrillic В has two readings.
FOREIGN_LETTERS = {
    **dict.fromkeys("АΑأا", "A"),
    **dict.fromkeys("БΒب", "B"),
    **dict.fromkeys("СΓج", "C"),
    **dict.fromkeys("ГΔد", "D"),
    "В": "BC",
}
