title: Google search ad
format: google-search
group: ads
source: google
medium: cpc
advice: Google mixes the lines, so each must stand alone. Use the main keyword in one headline.
tests: [angle, tone, callToAction]
fields:
  headlines: { about: headlines, max: 30, count: cjk-double, items: { min: 3, max: 15 } }
  descriptions: { about: descriptions, max: 90, count: cjk-double, items: { min: 2, max: 4 } }
  paths:
    { about: single words shown after the domain, max: 15, count: cjk-double, items: { max: 2 } }
  picture: { about: what the picture shows, max: 125 }
pictures:
  - { width: 1200, height: 1200 }
