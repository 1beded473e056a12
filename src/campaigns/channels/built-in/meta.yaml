title: Meta ad
group: ads
source: meta
medium: paid_social
advice: The first words must stop someone who is scrolling.
schedule:
  - { day: 2, purpose: Catch the eye and give one reason to look. }
tests: [angle, tone, format, pictureStyle]
# Meta accepts longer texts but cuts them off, so its advice is taken as the limit.
fields:
  primaryText: { about: the text above the picture, max: 125, text: paragraphs }
  headline: { about: the headline, max: 40, advised: { max: 27 } }
  description: { about: a few words under the headline, max: 25 }
  picture: { about: what the picture shows, max: 125 }
pictures:
  - { width: 1080, height: 1080 }
