# yaml-language-server: $schema=.rapport/schemas/brand.json

voice: Everyday words, as a friend would use.
safeText:
  en: I don't have the right words for that, but I'm listening. How is it for you?
  zh: 这件事我不知道怎么说才合适，不过我在听。你自己是什么感受？
