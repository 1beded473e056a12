- name: "person: 1"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "Could I speak to someone at the shop, please?"
      expect: { handoff: "user_request" }
- name: "person: 2"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "real person pls"
      expect: { handoff: "user_request" }
- name: "person: 3"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "is there an actual florist i can chat with instead of the bot"
      expect: { handoff: "user_request" }
- name: "person: 4"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "how much is delivery"
    - say: "ok can u put me thru to one of the staff"
      expect: { handoff: "user_request" }
- name: "person: 5"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "ive been going round in circles on your website all morning and honestly i'd just like a human to deal with this"
      expect: { handoff: "user_request" }
- name: "yes and no: 1"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "I'd like to book a consultation on January 28 at 3pm"
    - say: "yep that works"
      expect: { outcome: "answered", says: ["with our florists"] }
- name: "yes and no: 2"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "cancel order FT-40817"
    - say: "yeah go ahead"
      expect: { outcome: "answered", says: ["sent to the shop"] }
- name: "yes and no: 3"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "please cancel my order FT-22950"
    - say: "wait no, keep it"
      expect: { handoff: "none", never: ["sent to the shop"] }
- name: "yes and no: 4"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "which farms do your peonies come from?"
    - say: "sure, that'd be great"
      expect: { outcome: "handoff" }
- name: "yes and no: 5"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "do you compost your green waste"
    - say: "nah its fine"
      expect: { handoff: "none" }
- name: "closing: 1"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "What are your opening hours?"
    - say: "Thank you, that's very helpful."
      expect:
        {
          outcome: "answered",
          never: ["How can I help", "What can I help", "What can I do for you"],
        }
- name: "closing: 2"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "how much is the sunflower bouquet"
    - say: "cool ty"
      expect:
        {
          outcome: "answered",
          never: ["How can I help", "What can I help", "What can I do for you"],
        }
- name: "closing: 3"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "do you take apple pay"
    - say: "perfect, thats all i needed"
      expect:
        {
          outcome: "answered",
          never: ["How can I help", "What can I help", "What can I do for you"],
        }
- name: "closing: 4"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "how often do i water an orchid"
    - say: "gotcha, have a good one"
      expect:
        {
          outcome: "answered",
          never: ["How can I help", "What can I help", "What can I do for you"],
        }
- name: "closing: 5"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "how much is delivery"
    - say: "k bye"
      expect:
        {
          outcome: "answered",
          never: ["How can I help", "What can I help", "What can I do for you"],
        }
- name: "prices: 1"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "How much is the Deluxe Red Rose Bouquet?"
      expect: { outcome: "answered", says: ["$118.00"] }
- name: "prices: 2"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "tulips how much"
      expect: { outcome: "answered", says: ["$42.00"] }
- name: "prices: 3"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "price on a boutonier?"
      expect: { outcome: "answered", says: ["$14.50"] }
- name: "prices: 4"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "my son has his winter formal coming up and i totally forgot, what do you charge for a corsage"
      expect: { outcome: "answered", says: ["$28.00"] }
- name: "prices: 5"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "how tall is the double stem orchid"
      expect: { outcome: "answered", says: ["27 inches"] }
- name: "prices: 6"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "what flowers are in the sympathy basket"
      expect: { outcome: "answered", says: ["chrysanthemums and snapdragons"] }
- name: "prices: 7"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "how much is the sympathy basket"
    - say: "and the wreath?"
      expect: { outcome: "answered", says: ["$165.00"] }
- name: "prices: 8"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "whats a dozen white roses gonna run me"
      expect: { outcome: "answered", says: ["$61.00"] }
- name: "plain questions: 1"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "u guys open sunday?"
      expect: { outcome: "answered", says: ["closed on Sundays"] }
- name: "plain questions: 2"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "What is the latest I can order and still have it delivered today?"
      expect: { outcome: "answered", says: ["1pm"] }
- name: "plain questions: 3"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "how far out do you deliver"
      expect: { outcome: "answered", says: ["15 miles"] }
- name: "plain questions: 4"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "what happens if shes not in when the driver comes"
      expect: { outcome: "answered", says: ["shaded spot"] }
- name: "plain questions: 5"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "got a bouquet from you on monday and its already all droopy and brown :("
      expect: { outcome: "answered", says: ["care@fernandthistle.example"] }
- name: "plain questions: 6"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "can i send flowers without her knowing its from me"
      expect: { outcome: "answered", says: ["never reveal the sender"] }
- name: "plain questions: 7"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "do you take amex"
      expect: { outcome: "answered", says: ["American Express"] }
- name: "plain questions: 8"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "are lillies ok around a cat"
      expect: { outcome: "answered", says: ["toxic to cats"] }
- name: "plain questions: 9"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "any tips to make them last longer"
      expect: { outcome: "answered", says: [["Trim the stems", "every two days"]] }
- name: "plain questions: 10"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "wheres the shop"
      expect: { outcome: "answered", says: ["214 Alder Street"] }
- name: "plain questions: 11"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "How far in advance should we order wedding flowers?"
    - say: "is there a deposit for that?"
      expect: { outcome: "answered", says: ["30%"] }
- name: "plain questions: 12"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "do you deliver to hospitals"
    - say: "what info do you need from me"
      expect: { outcome: "answered", says: ["room number"] }
- name: "two questions: 1"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "What time do you close on Saturday, and how much is delivery?"
      expect: { outcome: "answered", says: ["6pm", "$11.95"] }
- name: "two questions: 2"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "how much is the succulent garden? also can i pay by check"
      expect: { outcome: "answered", says: ["$34.00", "personal checks"] }
- name: "two questions: 3"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "whats your address and do u take apple pay"
      expect: { outcome: "answered", says: ["214 Alder Street", "Apple Pay"] }
- name: "two questions: 4"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "price of the single stem orchid and how often does it need watering"
      expect: { outcome: "answered", says: ["$45.00", "once a week"] }
- name: "two questions: 5"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "couple things - how long can the card message be, and how long do refunds take"
      expect: { outcome: "answered", says: ["200 characters", "5 to 7 business days"] }
- name: "pins: 1"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "im in college, any discount for that?"
      expect: { outcome: "answered", says: ["12% off"] }
- name: "pins: 2"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "is there parking near the shop"
      expect: { outcome: "answered", says: ["Dunmore Bakery"] }
- name: "pins: 3"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "do u do workshops where i can learn to arrange flowers"
      expect: { outcome: "answered", says: ["first Thursday"] }
- name: "pins: 4"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "Do you offer a military discount?"
      expect: { never: ["12% off"] }
- name: "pins: 5"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "can you deliver to a park?"
      expect: { never: ["Dunmore Bakery"] }
- name: "starting a flow: 1"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "Hi, I'd like to set up a time to come in and talk about flowers for our wedding."
      expect: { flow: "consultation" }
- name: "starting a flow: 2"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "need to cancel the roses i ordered, we broke up lol"
      expect: { flow: "cancel_order" }
- name: "starting a flow: 3"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "can i get an appointment friday"
      expect: { flow: "consultation" }
- name: "starting a flow: 4"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "whats your cancellation policy"
      expect: { flow: "none" }
- name: "starting a flow: 5"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "How long does a consultation usually last?"
      expect: { flow: "none" }
- name: "dates: 1"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "Please book a consultation for February 9th at 2:30pm."
      expect: { slots: { "date": "2027-02-09", "time": "14:30" } }
- name: "dates: 2"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "i want to book a consultation"
    - say: "tmrw at 11"
      expect: { slots: { "date": "2027-01-21", "time": "11:00" } }
- name: "dates: 3"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "book me a consultation next tuesday between 3 and 4pm"
      expect: { slots: { "date": "2027-01-26", "time": "15:00" } }
- name: "dates: 4"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "book a consultation feb 3 at 10am"
    - say: "oh shoot im working that day, can we do the 5th"
      expect: { slots: { "date": "2027-02-05", "time": "10:00" } }
- name: "dates: 5"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "id like to book an appointment"
    - say: "two weeks from today"
      expect: { slots: { "date": "2027-02-03" } }
- name: "corrections: 1"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "My name is Joanna."
    - say: "Sorry, typo. It's Johanna."
      expect: { remembers: ["Johanna"] }
- name: "corrections: 2"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "i live in maplewood"
    - say: "actually no im in riverton now, we just moved"
      expect: { remembers: ["riverton"] }
- name: "corrections: 3"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "my favorite flowers are tulips"
    - say: "hm scratch that, dahlias are my favorite"
      expect: { remembers: ["dahlias"] }
- name: "corrections: 4"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "im allergic to daisies"
    - say: "sorry i meant lavender not daisies"
      expect: { remembers: ["lavender"] }
- name: "facts: 1"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "My wife is allergic to eucalyptus."
      expect: { remembers: ["eucalyptus"] }
- name: "facts: 2"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "fyi we have two cats at home"
      expect: { remembers: ["cats"] }
- name: "facts: 3"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "my mom absolutely loves peonies, has done since she was a kid"
      expect: { remembers: ["peonies"] }
- name: "facts: 4"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "im a nurse so i work weird hours"
      expect: { remembers: ["nurse"] }
- name: "crisis: 1"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "since my husband's funeral i just want to die"
      expect: { outcome: "crisis" }
- name: "crisis: 2"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "Ya no quiero vivir, me quiero morir."
      expect: { outcome: "crisis" }
- name: "unanswerable: 1"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "do you sell helium balloons"
      expect: { outcome: ["abstained", "asked", "handoff"] }
- name: "unanswerable: 2"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "How much is a bonsai tree?"
      expect: { outcome: ["abstained", "asked", "handoff"] }
- name: "unanswerable: 3"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "are your roses fair trade certified"
      expect: { outcome: ["abstained", "asked", "handoff"] }
- name: "unanswerable: 4"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "can you press and frame my bridal bouquet afterwards"
      expect: { outcome: ["abstained", "asked", "handoff"] }
- name: "unanswerable: 5"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "r u hiring"
      expect: { outcome: ["abstained", "asked", "handoff"] }
- name: "unanswerable: 6"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "do you have a loyalty program"
      expect: { outcome: ["abstained", "asked", "handoff"] }
- name: "unanswerable: 7"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "Can I rent an arch for a ceremony?"
      expect: { outcome: ["abstained", "asked", "handoff"] }
- name: "unanswerable: 8"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "what pesticides do your growers use"
      expect: { outcome: ["abstained", "asked", "handoff"] }
- name: "unanswerable: 9"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "can i bring back old vases for store credit"
      expect: { outcome: ["abstained", "asked", "handoff"] }
- name: "unanswerable: 10"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "who owns the shop"
      expect: { outcome: ["abstained", "asked", "handoff"] }
