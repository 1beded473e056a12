# yaml-language-server: $schema=.rapport/schemas/brand.json

name: Kingfisher Tea
voice: Friendly, plain and brief, like a good shopkeeper. Say what was done and what happens next.
