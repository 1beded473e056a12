title: Email
format: email
source: newsletter
medium: email
advice: One idea and one action. The subject must be true to the body, and the preheader adds to it.
schedule:
  - { day: -5, purpose: Say what is coming and when. }
  - { day: 0, purpose: Announce it and give the offer's terms. }
  - { day: 7, purpose: Remind those who have not acted and give a fresh reason. }
tests: [angle, subjectPattern]
fields:
  subject:
    { about: the subject line, max: 120, advised: { max: 60 }, advisedWords: 9, count: cjk-double }
  preheader:
    { about: shown after the subject, max: 150, advised: { min: 50, max: 90 }, count: cjk-double }
  headline: { about: the heading, max: 90, count: cjk-double, shared: true }
  body: { about: two or three short paragraphs, max: 4000, text: markdown, shared: true }
  button: { about: the button's label, max: 40, count: cjk-double, shared: true }
  picture: { about: what the picture shows, max: 125, shared: true }
pictures:
  - { width: 1200, height: 600 }
