# yaml-language-server: $schema=.rapport/schemas/brand.json

name: Warp & Weft
voice: Knowing and unhurried. Say what a cloth does badly as well as what it does well.
forbidden: [indestructible, 永不起球]
