- name: questions are answered from the documents, and start nothing
  steps:
    - say: How much is the glass teapot?
      expect: { outcome: answered, says: [$42], sources: [products] }
    - say: How long does a refund take?
      expect: { flow: none, says: [3 to 5], sources: [returns] }

- name: 常见问题
  steps:
    - say: 运费是多少？
      expect: { outcome: answered, flow: none, says: [6 美元] }
    - say: 退款多久到账？
      expect: { flow: none, sources: [returns] }
