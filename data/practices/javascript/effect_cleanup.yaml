title: Undo what an effect starts
description: >-
  A timer or a listener lives on after its component is gone, and each new mount adds another. Return a cleanup that
  stops exactly what was started, and list every value that the effect reads.
bad: |
  import { useEffect } from 'react';

  export function usePolling(refresh) {
    useEffect(() => {
      setInterval(refresh, 5000);
    }, [refresh]);
  }
good: |
  import { useEffect } from 'react';

  export function usePolling(refresh) {
    useEffect(() => {
      const timer = setInterval(refresh, 5000);
      return () => clearInterval(timer);
    }, [refresh]);
  }
trade_offs: >-
  The effect starts afresh whenever a dependency changes, so a function in the list should keep its identity.
links:
  - https://react.dev/reference/react/useEffect
related: [javascript/react_rendering]
