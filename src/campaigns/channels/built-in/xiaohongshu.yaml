title: 小红书
languages: [zh]
advice: Short paragraphs and practical detail. Speak as the brand, and never pose as a customer.
schedule:
  - { day: -3, purpose: Share something worth saving for later. }
tests: [angle, format, pictureStyle]
fields:
  title: { about: the note's title, max: 20, count: xiaohongshu }
  body: { about: "the note, ending in a few #topics", max: 1000, text: paragraphs }
  picture: { about: what the picture shows, max: 60 }
pictures:
  - { width: 1080, height: 1440 }
