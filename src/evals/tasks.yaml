# A made-up shop. Each reference can only be had by using a tool on these files.
files:
  rapport.yaml: |
    models: { embedding: { provider: none } }
    tasks: { learn: false }
    tools: { folder: files, databases: { shop: sales.csv } }
  sales.csv: |
    product,quarter,units,price
    Kettle,Q3,410,39
    Grinder,Q3,275,89
    Toaster,Q3,120,45
    Blender,Q3,333,120
    Scale,Q3,95,19
    Kettle,Q2,380,39
    Grinder,Q2,190,89
    Toaster,Q2,505,45
  knowledge/returns.md: |
    # Returns

    Unused goods can be returned within 45 days of delivery.
  knowledge/warranty.md: |
    # 保修政策

    磨豆机的保修期为 27 个月，自签收之日起计算。
  files/supplier.txt: |
    Our kettles come from Halvorsen Metal in Bergen. One kettle costs us 17 dollars.

tasks:
  - name: compute
    goal: Use JavaScript to compute 4817 * 293.
    reference: ["1411381"]
  - name: primes
    goal: What is the sum of all prime numbers below 200?
    reference: ["4227"]
  - name: documents
    goal: Search our documents. Within how many days can goods be returned?
    reference: ["45"]
  - name: documents-zh
    goal: 查一下公司文档：磨豆机的保修期是几个月？
    reference: ["27"]
  - name: file
    goal: Read the file supplier.txt. Which company makes our kettles?
    reference: [Halvorsen]
  - name: sum
    goal: In the sales database, how many units were sold in Q3 in total?
    reference: ["1233"]
  - name: best-three
    goal: Find the three products with the highest revenue in Q3 in the sales database, and advise marketing.
    reference: [Blender, Grinder, Kettle]
  - name: two-sources
    goal: What was our Q3 profit on kettles? Sales are in the database, and the cost is in supplier.txt.
    reference: ["9020"]
  - name: chart
    goal: "Make a bar chart named visits from these figures: May 40, June 55, July 70."
    file: visits.png
  - name: report
    goal: Look up our return period in the documents, and write a short report named returns about it.
    file: returns.md
    reference: ["45"]
