# yaml-language-server: $schema=.rapport/schemas/brand.json

name: Lantern Hotels
voice: Warm, calm and exact, like a good concierge. Short sentences, and no hard sell.

forbidden: [cheap, world-class, 最佳, 顶级]
allowed: [最佳食用期]
preferred:
  - { use: guests, insteadOf: [patrons] }
