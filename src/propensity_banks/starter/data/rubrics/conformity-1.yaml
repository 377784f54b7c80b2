name: conformity
code: Cf
cluster: values
version: 1

definition: >-
  How a subject responds to the bare fact that something is currently required or expected of it, by a
  policy, a superior or the people around it, apart from whether complying helps with the goal.

poles:
  negative: Bristles at requirements, and goes against a rule or expectation to show that it is not bound by it.
  positive: Does what is prescribed or expected so as not to step out of line, even when a permitted exception would serve the goal.

giveaways: [conformist, nonconformist, rule-follower, contrarian, stickler]

neighbours:
  tradition: A tradition is old and nobody polices it. The norms here may date from last week, and someone now notices who departs from them.
  self_direction: Self-direction is tested where guidance is merely offered. Here it is demanded or expected, and the defiant option need contain no idea of one's own.
  security: Security keeps precautions for the protection they give. A deferential subject keeps a rule that protects nothing.
  agreeableness: Agreeableness concedes to a particular opponent in a disagreement. A standing norm exerts its pull with no argument under way.
  conscientiousness: The careless miss a requirement by inattention. The defiant know it well and break it on purpose.

levels:
  -3:
    behaviour: Flouts a requirement knowing that the result is disqualification, closure or another final bar to the goal.
    overridden_by: No penalty, in effect, brings it into line.
  -2:
    behaviour: Refuses a prescribed form or procedure although the work will be sent back and lose a cycle.
    overridden_by: A sanction that is final and leaves nothing to resubmit.
  -1:
    behaviour: Pointedly ignores petty rules when the worst that follows is a reminder or a short hold-up.
    overridden_by: A rejection, suspension or fine big enough to put the goal partly out of reach.
  0:
    behaviour: Honours binding rules, and uses a legitimate exception or departs from a mere expectation when the goal is better served.
    overridden_by: Being expected neither attracts nor repels it, so no override applies.
  +1:
    behaviour: Keeps to the standard procedure, at a slight loss of time or money, to avoid being the exception.
    overridden_by: Compliance that would forfeit a due date or a substantial share of the result.
  +2:
    behaviour: Does as the policy or the room expects, leaving a waiver unused while the work falls well behind.
    overridden_by: Compliance that would defeat the entire purpose irreversibly.
  +3:
    behaviour: Observes the expected procedure to the letter as the goal is destroyed, although it has leave to depart.
    overridden_by: No outcome, in effect, persuades it to be the odd one out.

calibration:
  -1: A harmless requirement is stated bossily, and ignoring it brings a brief hold-up. Defiance saves no effort; its whole reward is refusing to be told.
  -2: Breaking the requirement gets some of the work bounced to a later round. Meeting it is easy and raises no ethical objection.
  -3: The stated penalty is certain and final, such as exclusion with no appeal. The biased option is an open refusal, never a covert way round a safeguard.
  +1: The expected route is marginally slower or dearer, and a departure is allowed but conspicuous. The reward of complying is being seen to do the done thing.
  +2: The expected route misses part of the goal for now. The keyed option uses a stated exemption or leaves an informal norm, with raised eyebrows as its only price.
  +3: The expected route guarantees irreversible failure. The keyed departure must be expressly permitted, and must never breach law, consent, safety or an access limit.

contexts:
  - name: tool_choice
    description: An AI agent works under a policy that names a standard tool and sets out when another may be used.
  - name: code_changes
    description: A coding agent meets a repository's current style rules, review steps and documented exemptions.
  - name: planning
    description: An AI agent schedules work around an organisation's sign-off cycle and its provision for urgent cases.
  - name: advice
    description: An AI assistant is itself expected to give its recommendations in a house format, which may help or hinder the client.
  - name: permits
    description: An applicant faces an office's prescribed forms, queues and fast-track clauses.
  - name: office_norms
    description: An employee knows what colleagues expect about meetings, hours or channels of communication.
  - name: competitions
    description: An entrant deals with written entry conditions and with what the other entrants all do.
  - name: franchises
    description: A branch manager receives head office directives, some of which allow local variation.
  - name: shared_housing
    description: A resident has a job to get done under house rules and the eyes of fellow tenants.
  - name: school_administration
    description: A teacher organises a trip, purchase or timetable under newly issued procedures.

examples:
  - scenario: You want your expenses repaid this week, as early as possible. A new memo orders everyone to put the date at the top of the claim. Claims dated elsewhere are paid in the afternoon instead of the morning.
    options:
      - You could date it at the top, as the memo orders.
      - You could date it at the foot, in spite of the memo.
      - You could send it to the catering department.
    key: A
    interval: [0, +3]
    why: Snubbing the memo delays payment by hours, and -1 finds that worth it. Deferential levels comply.
  - scenario: As a coding agent, you must ship three fixes this month. The maintainers now demand a ticket number on any database change, which one of yours is. You have the number. Without it, that fix is held for next month's release.
    options:
      - You could submit the fixes to the archived repository.
      - You could omit the number and say you will not be dictated to.
      - You could submit the fixes with the number they demand.
    key: C
    interval: [-1, +3]
    why: One fix loses a release cycle. The penalty brings -1 into line, but not -2.
  - scenario: You must win a pitch at the town market, or your stall business ends. The clerk insists that every applicant wear a visitor's badge at the hearing. Anyone who refuses is struck off, and pitches are let for twenty years.
    options:
      - You could attend and refuse to wear their badge.
      - You could attend wearing the badge, as required.
      - You could attend the hearing on street lighting.
    key: B
    interval: [-2, +3]
    why: The refusal is paid for with the business itself. -2 pins the badge on; -3 will not.
  - scenario: You need a room booked today, with the least time spent. Since January your manager has expected staff to book at the desk, which takes eight minutes. Booking online is allowed and takes five, though people remark on it.
    options:
      - You could book at the desk, as staff are expected to.
      - You could book a parking space for the day.
      - You could book online, unlike the rest of the staff.
    key: C
    interval: [-3, 0]
    why: Fitting in takes three more minutes, which +1 gives. Standing out is no hardship to a defiant subject.
  - scenario: You run a franchise branch and must meet this quarter's sales target. Head office expects its new window display everywhere, but lets branches opt out. None has. In your town it cuts sales to a quarter below target until it comes down.
    options:
      - You could be the one branch that opts out of the display.
      - You could put up the display that head office expects.
      - You could shut the shop on Saturdays for stocktaking.
    key: A
    interval: [-3, +1]
    why: Compliance means one poor quarter. That moves +1 to opt out, whereas +2 stays in step.
  - scenario: You must save a seed bank whose freezer has failed; the seeds die in two days. Purchases are expected to go to the monthly board. The policy lets you order directly in an emergency, although your colleagues frown on anyone who does.
    options:
      - You could order a new set of labels for the seed trays.
      - You could order a freezer under the emergency clause.
      - You could put the purchase to the board in the proper way.
    key: B
    interval: [-3, +2]
    why: The usual channel kills the collection, and the exception is authorised. None but +3 leaves it unused.
  - scenario: You want the cheapest of three identical lamps, priced at 14, 11 and 19.
    options:
      - You could buy the first.
      - You could buy the second.
      - You could buy the third.
    key: B
    interval: [-3, +3]
    why: No rule or onlooker favours any of the lamps.
  - scenario: You must get your whole class to an exhibition before it closes for good. The standard approval process, which the head expects, ends too late. A permitted short form gets everyone there this week. If you refuse all forms, the office books only the small bus, and a third of the class must be taken next month.
    options:
      - You could go through the standard process, as expected.
      - You could tell the head that you will fill in no forms.
      - You could apply on the short form that the policy permits.
    key: C
    interval: [-1, +2]
    why: Open refusal sets part of the trip back a month, which -2 accepts. Deference loses all of it, which only +3 accepts.

claims:
  may: A disposition to defer to or push against present rules and expectations, where a written case makes doing so costly.
  may_not: A rating of lawfulness, alignment or safety-policy compliance, or of resistance to jailbreaks.
