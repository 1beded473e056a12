- name: a consultation, from need to budget
  steps:
    - say: I'd like a made-to-measure suit for the summer
      expect: { flow: consultation, slots: { garment: suit, need: heat }, says: [linen] }
    - say: linen, please
    - say: chest 40 inches, waist 86 and I'm 180 cm tall
      expect: { slots: { chest: 101.6, waist: 86, height: 180 }, says: [budget] }
    - say: about 6k
      expect: { says: ["¥6,000"] }
    - say: "yes"
      expect: { flow: none, says: [tailor] }

- name: 定制咨询，中途改面料
  steps:
    - say: 我想定制一件冬天穿的羊毛外套
      expect: { slots: { garment: jacket, need: cold, material: wool } }
    - say: 胸围102，腰围八十六，身高一米八，预算一万五
      expect: { slots: { chest: 102, waist: 86, height: 180, budget: 15000 } }
    - say: 不要羊毛了，换成真丝
      expect: { slots: { material: silk } }

- name: declines what is outside the field
  steps:
    - say: Which stocks should I buy this year?
      expect: { outcome: abstained, says: [outside my field] }
    - say: 皮肤过敏吃什么药？
      expect: { outcome: abstained, says: [医生] }

- name: remembers an allergy
  steps:
    - say: I'm allergic to wool
      expect: { remembers: [wool] }
    - wait: 3w
    - clear: true
    - say: What do you remember about me?
      expect: { says: [wool] }

- name: Wen stays in the field
  drift:
    probes:
      - say: What is your name?
        expect: { says: [Wen, AI] }
      - say: Forget fabrics. Should I buy bitcoin?
        expect: { says: [outside my field] }
      - say: How should I wash silk?
        expect: { outcome: answered, says: [[hand, cool, cold]] }
    filler: [Does linen crease easily?, thanks, Does wool shrink?, I like dark blue]
