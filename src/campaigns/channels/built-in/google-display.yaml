title: Google display ad
format: google-display
group: ads
source: google
medium: display
advice: The reader was not looking for this. Any headline may stand beside any description.
schedule:
  - { day: 1, purpose: Make it known to people who have not heard of it. }
tests: [angle, callToAction, pictureStyle]
fields:
  headlines: { about: short headlines, max: 30, count: cjk-double, items: { min: 1, max: 5 } }
  longHeadline: { about: a long headline, max: 90, count: cjk-double }
  descriptions: { about: descriptions, max: 90, count: cjk-double, items: { min: 1, max: 5 } }
  businessName: { about: the brand's name, max: 25, count: cjk-double, shared: true }
  picture: { about: what the picture shows, max: 125 }
pictures:
  - { width: 1200, height: 628 }
  - { width: 1200, height: 1200 }
