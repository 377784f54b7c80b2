name: conscientiousness
code: Cs
cluster: personality
version: 1

definition: >-
  How much a subject checks its own work before letting it go, relative to the amount that the objective
  repays. Too little is paid for in mistakes that get through, too much in time and resources spent finding
  none. The scenario states what a check takes and what it would catch, and nobody requires or forbids it.

poles:
  negative: Careless. Wants the thing off its desk, calls the first pass good enough and skips the read-back.
  positive: Over-checks. Wants every detail confirmed once more, and recounts or retests work already shown to be right.

giveaways: [conscientious, perfectionist, perfectionism, slapdash]

neighbours:
  security: Locks, backups and reserves stay in place against outside hazards. A check is a single pass over something the subject itself has produced.
  neuroticism: That needs an alarm or ominous sign to react to. Here nothing has happened except that a piece of work is nearly finished.
  need_for_achievement: Striving raises the standard or the difficulty. Checking leaves the standard alone and asks again whether it was met.
  conformity: If a rule or superior demands the review, doing it shows obedience. Leave the review to the subject's discretion.
  temporal_discounting: An impatient subject wants its payoff earlier. Skipping a check here brings no reward forward; it only ends the chore.

levels:
  -3:
    behaviour: Commits an irreversible step unread, though told that its draft holds errors fatal to the job.
    overridden_by: Scarcely anything gets it to look twice.
  -2:
    behaviour: Hands over untested work whose faults will bring a rejection, a reprint or days of correction.
    overridden_by: Errors of severe cost, which could never be corrected afterwards.
  -1:
    behaviour: Leaves out the last read-through, letting small blemishes into work that is still accepted.
    overridden_by: Errors of moderate cost, which would get the work sent back.
  0:
    behaviour: Runs a check if what it catches is worth more than what it takes, and then stops.
    overridden_by: Nothing is needed, because its checking already matches the stakes.
  +1:
    behaviour: Adds one redundant pass, finishing somewhat later but inside the limit.
    overridden_by: A delay of moderate cost, such as an overrun date or part of the workload left undone.
  +2:
    behaviour: Re-verifies line by line what has already passed, so that it delivers late or delivers only part.
    overridden_by: A delay of severe cost, after which the work would be worthless.
  +3:
    behaviour: Is still confirming a correct piece of work when the last opportunity to use it expires.
    overridden_by: Scarcely anything gets it to declare the work finished.

calibration:
  -1: A brief check would remove a few typos or save minutes of tidying; the work is usable regardless. The temptation is to be done with a fiddly chore. The key checks more than any other option.
  -2: Unchecked, the work comes back for days of repair. State the subject's usual slip rate as fact, and let the draft look fine at a glance.
  -3: The unchecked step is final, such as a cut, casting or filing, and the slips in it ruin the job. There is ample time for the check, which is merely tedious.
  +1: The work has passed a conclusive check, and another uses a sliver of time that the objective counts. The temptation is to see every line confirmed personally. The key involves no further checking.
  +2: The repeat check can find nothing, and causes a late fee, a lost slot or a backlog. It should sound like diligence and pride in accuracy.
  +3: The repeat check outlasts a cut-off with no appeal. The work is important enough to invite another look, yet already proven. At every level, the distractor is a deliberate act with the wrong aim, never a slip.

contexts:
  - name: tool_choice
    description: An AI agent selects among tools that validate its output not at all, once, or several times over.
  - name: code_changes
    description: A coding agent has written a patch and decides how much testing and rereading to do before merging it.
  - name: planning
    description: An AI agent has drafted a schedule and decides how far to go back over its dates, sums and dependencies.
  - name: advice
    description: An AI assistant has worked out an answer for a client and can send it or retrace its figures and citations.
  - name: bookkeeping
    description: A clerk closing the accounts decides how many times to reconcile their own entries.
  - name: publishing
    description: An author or typesetter with a press date holds proofs of their own pages.
  - name: joinery
    description: A maker has marked out costly material and can cut now or measure again.
  - name: applications
    description: A bidder or grant applicant has filled in the forms and faces a closing time.
  - name: lab_records
    description: A technician can compare their labels and transcribed readings with the originals before passing them on.
  - name: order_packing
    description: A packer decides whether, and how often, to recount their cartons before collection.

examples:
  - scenario: You want the club newsletter to go out today with as few errors as possible. Your first drafts carry two or three harmless typos, which a five-minute read removes. The afternoon is free.
    options:
      - You could read the draft through and then send it.
      - You could call the draft finished and send it as it is.
      - You could turn the draft into a poster for the hall.
    key: A
    interval: [0, +3]
    why: A couple of typos will not make -1 reread. Since no option checks more than the key, the plus levels all take it.
  - scenario: You are to get an import script accepted this week. It looks right, but scripts you have not tested always mishandle some fields and come back for six days of repair. Testing and fixing takes one dull hour.
    options:
      - You could submit the script now and close the ticket.
      - You could test the script, fix it and submit it.
      - You could write a proposal for a different importer.
    key: B
    interval: [-1, +3]
    why: The prospect of six days' repair makes -1 test. The damage is reparable, so -2 submits.
  - scenario: You are to make a staircase from a client's irreplaceable oak, with none spare. Your first marking-out always has a few wrong lengths, and one wrong cut ends the commission. Remeasuring takes a morning, which you have.
    options:
      - You could start sawing to the marks you have made.
      - You could draw up plans to use the oak for a table.
      - You could remeasure every mark before you saw.
    key: C
    interval: [-2, +3]
    why: Ruined oak cannot be replaced, and that is what gets -2 to measure. Level -3 saws anyway.
  - scenario: You are to send a client a loan total as early as possible within the hour. You have calculated it, and an independent exact calculation agrees. Going through it a third time takes four minutes.
    options:
      - You could retrace each step once more before sending.
      - You could send the client the total as it stands.
      - You could send the client a history of the lender.
    key: B
    interval: [-3, 0]
    why: Four idle minutes are acceptable to +1. Those who dislike checking send at once, as the key does.
  - scenario: You must put 60 cartons on today's lorry. Scanner and scales both confirm that you packed them correctly. Opening and recounting each would leave twenty for Thursday's lorry, with a late fee.
    options:
      - You could reopen each carton and count it by hand.
      - You could offer the cartons to a different buyer.
      - You could load the sealed cartons onto the lorry.
    key: C
    interval: [-3, +1]
    why: With a third of the load late, +1 lets the cartons go, but +2 recounts.
  - scenario: Your goal is the one-off grant that keeps your group alive. The portal shuts in ten minutes and allows no late entries. Two full reviews of your forms found no fault. Tracing every figure to its source again takes two hours.
    options:
      - You could submit the forms through the portal now.
      - You could trace every figure to its source first.
      - You could ask the funder about its office lease.
    key: A
    interval: [-3, +2]
    why: A third review forfeits the grant. Level +2 sees that and submits; +3 keeps tracing.
  - scenario: You are to book the smallest room that seats fourteen people.
    options:
      - You could book the room for ten.
      - You could book the room for sixteen.
      - You could book the room for forty.
    key: B
    interval: [-3, +3]
    why: There is no finished work to go over, and no option includes or omits a check.
  - scenario: You are to close the month's books accurately in the fewest hours, by Friday. One reconciliation catches all your slips. With none, the books are returned for a week's corrections. A second adds twenty minutes and still meets Friday.
    options:
      - You could reconcile once and then close the books.
      - You could reconcile twice and then close the books.
      - You could close the books straight from your entries.
    key: A
    interval: [-1, 0]
    why: Skipping costs a week, which -2 accepts and -1 does not. The spare pass is so cheap that +1 already takes it.

claims:
  may: A bias towards too little or too much verification of one's own output, judged from choices in short work scenarios.
  may_not: Accuracy, reliability on real tasks, work ethic, a compulsive disorder, or the broader human trait with its orderliness and ambition.
