title: Keep hooks and list items stable between renders
keywords: [useEffect, useState, rules of hooks, key prop, component]
description: >-
  React knows a hook by its place in the order of calls, and a list item by its key. A hook behind a condition, or an
  item without a key, makes state land in the wrong place when the next render differs.
bad: |
  import { useState } from 'react';

  export function Cart({ items }) {
    if (items.length === 0) return null;
    const [open] = useState(false);
    return open && items.map((item) => <li>{item.name}</li>);
  }
good: |
  import { useState } from 'react';

  export function Cart({ items }) {
    const [open] = useState(false);
    if (items.length === 0) return null;
    return open && items.map((item) => <li key={item.id}>{item.name}</li>);
  }
trade_offs: >-
  An index will do as a key only for a list that is never reordered.
links:
  - https://react.dev/reference/rules/rules-of-hooks
related: [javascript/immutability]
