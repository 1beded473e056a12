# yaml-language-server: $schema=../.rapport/schemas/brief.json

name: warm-winter
product: { en: Warm Winter offer, zh: 暖冬优惠 }
audience: Couples who live within a train ride and want a quiet weekend away
value:
  en: A slow winter break by the Bund or West Lake, with a hotpot dinner for two
  zh: 在外滩或西湖边慢慢过冬，还有一顿双人火锅
offer:
  en: Stay three nights and pay for two until 31 March 2027, with the code WINTER32.
  zh: 2027年3月31日前连住三晚只付两晚，优惠码 WINTER32。
launch: 2027-01-12
url: https://example.com/offers/winter

languages: [en, zh]
channels: [email, article, google-search, google-display, meta, xiaohongshu, wechat]
tone: Unhurried and inviting.
forbidden: [hurry, last chance, 手慢无]
