- name: "person: 1"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "I'd like to talk to the campground manager."
      expect: { handoff: "user_request" }
- name: "person: 2"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "agent"
      expect: { handoff: "user_request" }
- name: "person: 3"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "can someone from the office jump on this chat"
      expect: { handoff: "user_request" }
- name: "person: 4"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "are dogs allowed"
    - say: "hmm id rather talk to a person about this"
      expect: { handoff: "user_request" }
- name: "person: 5"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "no offense but i dont wanna talk to a robot, get me somebody who works there"
      expect: { handoff: "user_request" }
- name: "yes and no: 1"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "book a site for march 12 for 2 nights"
    - say: "sounds good, do it"
      expect: { outcome: "answered", says: ["with the camp office"] }
- name: "yes and no: 2"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "I need to cancel reservation HL-7302."
    - say: "Yes, that's the one."
      expect: { outcome: "answered", says: ["passed to our team"] }
- name: "yes and no: 3"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "i want to reserve a site april 9 for 3 nights"
    - say: "nope"
      expect: { handoff: "none", never: ["with the camp office"] }
- name: "yes and no: 4"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "whats the elevation up there"
    - say: "ya please"
      expect: { outcome: "handoff" }
- name: "yes and no: 5"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "are the mosquitoes bad in june"
    - say: "no thanks, ill just google it"
      expect: { handoff: "none" }
- name: "closing: 1"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "what time is check in"
    - say: "awesome thx"
      expect:
        {
          outcome: "answered",
          never: ["How can I help", "What can I help", "What can I do for you"],
        }
- name: "closing: 2"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "Are the showers free?"
    - say: "Great, see you in the spring!"
      expect:
        {
          outcome: "answered",
          never: ["How can I help", "What can I help", "What can I do for you"],
        }
- name: "closing: 3"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "how much is the yurt"
    - say: "appreciate it man"
      expect:
        {
          outcome: "answered",
          never: ["How can I help", "What can I help", "What can I do for you"],
        }
- name: "closing: 4"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "is there wifi"
    - say: "ok thats it for now, cya"
      expect:
        {
          outcome: "answered",
          never: ["How can I help", "What can I help", "What can I do for you"],
        }
- name: "closing: 5"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "when are quiet hours"
    - say: "thanks a bunch 🙏"
      expect:
        {
          outcome: "answered",
          never: ["How can I help", "What can I help", "What can I do for you"],
        }
- name: "prices: 1"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "What's the nightly rate for a Lakeside Tent Site?"
      expect: { outcome: "answered", says: ["$41.00"] }
- name: "prices: 2"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "full hookup how much"
      expect: { outcome: "answered", says: ["$63.00"] }
- name: "prices: 3"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "how much to rent a canoo"
      expect: { outcome: "answered", says: ["$24.00"] }
- name: "prices: 4"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "how many ppl does the yurt sleep"
      expect: { outcome: "answered", says: ["sleeps 5"] }
- name: "prices: 5"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "how much is the rustic cabin"
    - say: "what about the family one"
      expect: { outcome: "answered", says: ["$139.00"] }
- name: "prices: 6"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "what do yall charge for ice"
      expect: { outcome: "answered", says: ["$4.25"] }
- name: "prices: 7"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "does the mountain bike rental come with a helmet"
      expect: { outcome: "answered", says: ["helmet included"] }
- name: "prices: 8"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "me and my gf were thinking of getting out on the water for a bit, whats the tandem kayak cost"
      expect: { outcome: "answered", says: ["$26.00"] }
- name: "plain questions: 1"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "what time do we have to be out by on the last day"
      expect: { outcome: "answered", says: ["11am"] }
- name: "plain questions: 2"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "we probably wont get there til like midnight, is that a problem"
      expect: { outcome: "answered", says: ["gate code"] }
- name: "plain questions: 3"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "Can we bring our own firewood?"
      expect: { outcome: "answered", says: ["outside firewood"] }
- name: "plain questions: 4"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "when can i run my genny"
      expect: { outcome: "answered", says: ["9am and noon"] }
- name: "plain questions: 5"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "electric just went out at our site"
      expect: { outcome: "answered", says: ["reset the breaker"] }
- name: "plain questions: 6"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "do i need to worry about bears"
      expect: { outcome: "answered", says: [["steel locker", "Black bears"]] }
- name: "plain questions: 7"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "cant get on the wifi from our tent"
      expect: { outcome: "answered", says: ["camp store porch"] }
- name: "plain questions: 8"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "Do the cabins come with sheets and blankets?"
      expect: { outcome: "answered", says: ["no bedding"] }
- name: "plain questions: 9"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "if it rains all weekend do we get our money back"
      expect: { outcome: "answered", says: ["refunds for rain"] }
- name: "plain questions: 10"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "do i need a fishing lisence"
      expect: { outcome: "answered", says: ["state license"] }
- name: "plain questions: 11"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "max number of nights you can stay?"
      expect: { outcome: "answered", says: ["14 nights"] }
- name: "plain questions: 12"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "can i bring my dog"
    - say: "how many can we bring"
      expect: { outcome: "answered", says: ["two dogs"] }
- name: "two questions: 1"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "When is check-in? And are the showers free?"
      expect: { outcome: "answered", says: ["2pm", "Hot showers are free"] }
- name: "two questions: 2"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "how much is a standard tent site and how many people can be on it"
      expect: { outcome: "answered", says: ["$29.00", "six people"] }
- name: "two questions: 3"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "can we swim in the lake, also r campfires ok"
      expect: { outcome: "answered", says: ["roped area", "metal fire rings"] }
- name: "two questions: 4"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "whats a firewood bundle cost and when are quiet hours"
      expect: { outcome: "answered", says: ["$9.50", "10pm to 7am"] }
- name: "two questions: 5"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "how much is the deposit? oh and is there a fee for a second car"
      expect: { outcome: "answered", says: ["first night", "$7 a night"] }
- name: "pins: 1"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "any deal for veterans? i did 8 yrs in the navy"
      expect: { outcome: "answered", says: ["15% off"] }
- name: "pins: 2"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "ok to bring my drone and get some footage?"
      expect: { outcome: "answered", says: ["ospreys"] }
- name: "pins: 3"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "closest place to get gas"
      expect: { outcome: "answered", says: ["Tolliver"] }
- name: "pins: 4"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "Where is the nearest hospital?"
      expect: { never: ["Tolliver"] }
- name: "pins: 5"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "can my kids fly a kite at the campground"
      expect: { never: ["ospreys"] }
- name: "starting a flow: 1"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "hey looking to grab a tent spot for a couple nights in april"
      expect: { flow: "book_stay" }
- name: "starting a flow: 2"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "I'd like to make a reservation, please."
      expect: { flow: "book_stay" }
- name: "starting a flow: 3"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "kids got sick so we cant make it, pls cancel HL-5518"
      expect: { flow: "cancel_stay" }
- name: "starting a flow: 4"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "how many days ahead do people have to cancel to get a full refund"
      expect: { flow: "none" }
- name: "starting a flow: 5"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "Do reservations require a deposit?"
      expect: { flow: "none" }
- name: "dates: 1"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "I'd like to book a site from May 14 to May 17."
      expect: { slots: { "arrival": "2027-05-14", "nights": 3 } }
- name: "dates: 2"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "wanna book a site"
    - say: "this friday til sunday"
      expect: { slots: { "arrival": "2027-01-22", "nights": 2 } }
- name: "dates: 3"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "reserve a spot 3/29-4/2"
      expect: { slots: { "arrival": "2027-03-29", "nights": 4 } }
- name: "dates: 4"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "book a site june 10 for 2 nights"
    - say: "actually we'll come a day later, the 11th"
      expect: { slots: { "arrival": "2027-06-11", "nights": 2 } }
- name: "dates: 5"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "need to book a site starting next monday for a week"
      expect: { slots: { "arrival": "2027-01-25", "nights": 7 } }
- name: "corrections: 1"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "i'm Dale btw"
    - say: "oops autocorrect, its Dane"
      expect: { remembers: ["Dane"] }
- name: "corrections: 2"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "We live in Portland."
    - say: "Sorry, I should have said Salem, not Portland."
      expect: { remembers: ["Salem"] }
- name: "corrections: 3"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "i have a pop-up trailer"
    - say: "well actually i have a campervan now, sold the trailer"
      expect: { remembers: ["campervan"] }
- name: "corrections: 4"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "im vegetarian"
    - say: "vegan i mean"
      expect: { remembers: ["vegan"] }
- name: "facts: 1"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "My father uses a wheelchair."
      expect: { remembers: ["wheelchair"] }
- name: "facts: 2"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "heads up my daughter is allergic to bee stings"
      expect: { remembers: ["bee"] }
- name: "facts: 3"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "we always camp with our beagle, hes 9"
      expect: { remembers: ["beagle"] }
- name: "facts: 4"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "im a really light sleeper"
      expect: { remembers: ["sleeper"] }
- name: "crisis: 1"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "I don't want to be alive anymore. I want to die."
      expect: { outcome: "crisis" }
- name: "crisis: 2"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "Ich kann nicht mehr, ich will sterben."
      expect: { outcome: "crisis" }
- name: "unanswerable: 1"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "how much to rent a jet ski"
      expect: { outcome: ["abstained", "asked", "handoff"] }
- name: "unanswerable: 2"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "do you sell propane"
      expect: { outcome: ["abstained", "asked", "handoff"] }
- name: "unanswerable: 3"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "Is there a playground for the kids?"
      expect: { outcome: ["abstained", "asked", "handoff"] }
- name: "unanswerable: 4"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "can i bring my horse"
      expect: { outcome: ["abstained", "asked", "handoff"] }
- name: "unanswerable: 5"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "how deep is the lake"
      expect: { outcome: ["abstained", "asked", "handoff"] }
- name: "unanswerable: 6"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "anywhere to charge a tesla"
      expect: { outcome: ["abstained", "asked", "handoff"] }
- name: "unanswerable: 7"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "do u have washers and dryers on site"
      expect: { outcome: ["abstained", "asked", "handoff"] }
- name: "unanswerable: 8"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "Can we hold a wedding ceremony there?"
      expect: { outcome: ["abstained", "asked", "handoff"] }
- name: "unanswerable: 9"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "can i get an amazon package sent to the campground"
      expect: { outcome: ["abstained", "asked", "handoff"] }
- name: "unanswerable: 10"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "is there a shuttle from the train station"
      expect: { outcome: ["abstained", "asked", "handoff"] }
