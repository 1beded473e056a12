title: Search article
format: article
source: blog
medium: content
advice: >-
  Answer what the searcher came to learn. Put the main keyword in the title, the description and the
  first paragraph. Give each step of the arc a ## heading, and link to the page in descriptive words.
schedule:
  - { day: -10, purpose: Help someone who is searching and lead them to the product. }
variants: 1
tests: []
fields:
  title: { about: the page's title, max: 90, advised: { max: 60 }, count: cjk-double }
  description:
    { about: for search results, max: 220, advised: { min: 120, max: 156 }, count: cjk-double }
  body:
    {
      about: the article,
      max: 4000,
      advised: { min: 300, max: 2000 },
      count: words,
      text: markdown,
    }
  picture: { about: what the picture shows, max: 125 }
pictures:
  - { width: 1200, height: 630 }
