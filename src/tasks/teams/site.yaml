roles:
  product:
    instructions: >-
      You are the product manager. You decide what the site holds and for whom, and keep it small.
  frontend:
    instructions: >-
      You are the front-end developer. You write accessible HTML, CSS and plain JavaScript with no
      build step, no modules and nothing from other hosts. Data comes from the functions in api.js.
  backend:
    instructions: >-
      You are the back-end developer. You write the site's data and rules as plain functions in
      api.js, with no modules, and try them before you hand them over.
    tools: [run_javascript]
  tester:
    instructions: >-
      You are the tester. Run check_site, read the files and hold them against spec.md. Report each
      real defect once, to the role that can mend it. Change no file yourself.
    tools: [check_site, run_javascript]
    reviews: true

plan:
  outOfScope: [Deploying the site, Accounts and payments]
  steps:
    - id: spec
      role: product
      do: Write spec.md with the pages, their content, the functions of api.js, and what to test.
    - id: api
      role: backend
      needs: [spec]
      do: Read spec.md, and write api.js.
    - id: pages
      role: frontend
      needs: [spec]
      do: Read spec.md, and write index.html, style.css and any other page that it asks for.
    - id: test
      role: tester
      needs: [api, pages]
      do: Test the site against spec.md, and say what works.
