title: Put text into a page as text
keywords: [XSS, innerHTML, dangerouslySetInnerHTML, sanitize, DOM]
description: >-
  Whatever is assigned to `innerHTML` is parsed as markup, so a name or a comment can carry a script. Set
  `textContent`, or build elements. If you must show others' HTML, sanitise it first.
bad: |
  export function greet(element, name) {
    element.innerHTML = `<b>Hello, ${name}</b>`;
  }
good: |
  export function greet(element, name) {
    const bold = document.createElement('b');
    bold.textContent = `Hello, ${name}`;
    element.replaceChildren(bold);
  }
trade_offs: >-
  Building elements is longer than a template. A view library escapes for you.
links:
  - https://developer.mozilla.org/en-US/docs/Web/API/Element/innerHTML#security_considerations
related: [javascript/dynamic_code]
