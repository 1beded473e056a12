title: 微信公众号
languages: [zh]
advice: A short article under a few headings. The link goes behind 阅读原文.
tests: [angle, subjectPattern]
fields:
  title: { about: the article's title, max: 32 }
  digest: { about: the summary shown when it is shared, max: 120 }
  author: { about: the brand's name, max: 16, shared: true }
  # WeChat's limit of 20,000 includes the HTML around the words.
  body: { about: the article, max: 10000, text: markdown, shared: true }
  picture: { about: what the picture shows, max: 60, shared: true }
pictures:
  - { width: 900, height: 383 }
