import { testRules } from '../../../test/support/rule-tester.ts';

const f = (body, parameters = 'const char *s') => `char *f(${parameters}) { ${body} }`;

testRules('c', {
  'unbounded-copy': {
    invalid: [
      f('char b[8]; gets(b);'),
      f('char b[8]; strcpy(b, s);'),
      f('char b[4]; strcpy(b, "four");'),
      f('char b[8]; strcat(b, argv[1]);'),
      f('char b[8]; sprintf(b, "%d %s", 1, s);'),
      f('char b[8]; scanf("%s", b);'),
      f('char b[8]; memcpy(b, s, n);', 'char *s, size_t n'),
      f('char b[8]; strncpy(b, s, strlen(s));'),
      f('strcpy(d, s);', 'char *d, char *s'),
      'strcpy(buffer, input);',
    ],
    valid: [
      f('char b[4]; strcpy(b, "a\\nb");'),
      f('char b[8]; if (strlen(s) >= sizeof b) return 0; strcpy(b, s);'),
      f('char a[8], b[8]; strcpy(b, a);'),
      f('char b[32]; sprintf(b, "%d%% %.5s", 1, s);'),
      f('char b[8]; scanf("%7s %*s", b);'),
      f('char b[8]; if (n > 8) return 0; memcpy(b, s, n);', 'char *s, size_t n'),
      f('char *d = malloc(strlen(s) + 1); if (d) strcpy(d, s); return d;'),
    ],
  },
  'format-string': {
    invalid: [
      f('printf(s);'),
      f('fprintf(stderr, argv[1]);'),
      f('snprintf(b, n, getenv("A"));'),
      f('syslog(LOG_ERR, s);'),
    ],
    valid: [
      f('printf("%s", s);'),
      f('printf(USAGE);'),
      f('printf(_("Hello"));'),
      f('printf(s ? "a" : "b");'),
      f('const char *t = "x"; printf(t);'),
      f('printf(s, 1);'),
      f('printf("a" SUFFIX);'),
    ],
  },
  'unchecked-allocation': {
    invalid: [
      f('int *p = malloc(4); *p = 1; return p;'),
      f('n->v = (int *)calloc(2, 4); n->v[0] = 1;'),
      f('char *p; p = malloc(9); memset(p, 0, 9); return p;'),
      f('FILE *in = fopen(s, "r"); fgetc(in); fclose(in);'),
    ],
    valid: [
      f('int *p = malloc(sizeof *p); if (!p) return 0; *p = 1; return p;'),
      f('if ((p = malloc(4)) == NULL) return 0; *p = 1;'),
      f('int *p = malloc(4); assert(p); *p = 1; return p;'),
      f('char *p = strdup(s); return p;'),
    ],
  },
  'realloc-loses-block': {
    invalid: [f('b = realloc(b, 9); if (!b) return 0; return b;')],
    valid: [
      f('char *t = realloc(b, 9); if (!t) return 0; return t;'),
      f('b = realloc(b, 9); if (!b) exit(1); return b;'),
    ],
  },
  'use-after-free': {
    invalid: [
      f('free(p); return p;'),
      f('free(p); free(p);'),
      f('free(p); printf("%s", p);'),
      f('if (e) { free(p); } p->a = 1;'),
      f('for (p = h; p; p = p->next) free(p);'),
      f('while (p) { free(p); p = p->next; }'),
      f('free(n); free(n->name);'),
      f('free(n->name); puts(n->name);'),
    ],
    valid: [
      f('free(p); TAILQ_FOREACH(p, h, entry) { show(p->a); }'),
      f('free(p); p = NULL; free(p);'),
      f('if (e) { free(p); return 0; } return p;'),
      f('if (e) free(p); else use(p);'),
      f('free(n->name); free(n);'),
      f('free(p); reset(&p); use(p);'),
      f('switch (e) { case 1: free(p); break; case 2: use(p); }'),
      f('if (e) free(p); if (!e) use(p);'),
      f('free(n->name); n = n->next; use(n->name);'),
      f('if (e) { free(p); goto out; } use(p); out: return 0;'),
    ],
  },
  'sizeof-pointer': {
    invalid: [
      f('memset(p, 0, sizeof(p));', 'char *p'),
      f('n = sizeof(a) / sizeof(a[0]);', 'int a[10]'),
      f('n = sizeof a / sizeof *a;', 'int *a'),
      f('struct t *p = malloc(sizeof(p)); return p;'),
      f('fgets(p, sizeof p, stdin);', 'char *p'),
    ],
    valid: [
      f('char b[9]; memset(b, 0, sizeof(b));'),
      f('memset(p, 0, sizeof *p);', 'struct t *p'),
      f('memcpy(b, &p, sizeof p);', 'char *p'),
      f('char *a[4]; n = sizeof a / sizeof a[0];'),
      f('char **v = malloc(n * sizeof(s)); return v;'),
    ],
  },
  'local-address-returned': {
    invalid: [
      f('char b[9]; return b;'),
      f('int n; return (char *)&n;'),
      f('char b[9]; return &b[1];'),
      f('struct t v; return &v.a;'),
      f('char b[9]; char *p = b; return p;'),
    ],
    valid: [
      f('static char b[9]; return b;'),
      f('return b;', 'char b[9]'),
      f('struct t *v = get(); return &v->a;'),
      f('return &s[1];'),
      f('char b[9]; return strdup(b);'),
      f('char b[9], *p = b; p = strdup(p); return p;'),
      `char b[9]; ${f('return b;')}`,
    ],
  },
  'off-by-one': {
    invalid: [
      f('int a[N]; for (i = 0; i <= N; i++) a[i] = 0;'),
      f('char *d = malloc(strlen(s)); if (d) strcpy(d, s); return d;'),
    ],
    valid: [
      f('int a[N + 1]; for (i = 0; i <= N; i++) a[i] = 0;'),
      f('int a[N]; for (i = 1; i <= N; i++) a[i - 1] = 0;'),
    ],
  },
  'resource-leak': {
    invalid: [f('char *p = malloc(9); if (!p) return 0; p[0] = 0; puts(p); return 0;')],
    valid: [
      f('char *p = malloc(9); keep(p);'),
      f('char *p = malloc(9); last = p;'),
      f('char *p = malloc(9); if (!p) return 0; return memset(p, 0, 9);'),
      f('char *p = malloc(9); return (p);'),
    ],
  },
  'assignment-in-condition': {
    invalid: [f('if (n = 0) return 0;')],
    valid: [f('while (p = next()) use(p);'), f('if (n == 0) return 0;')],
  },
  'string-compared-by-address': {
    invalid: [f('if (s == "a") return 0;')],
    valid: [f('if (strcmp(s, "a") == 0) return 0;')],
  },
  'command-injection': {
    invalid: [f('char c[99]; snprintf(c, sizeof c, "ls %s", s); system(c);')],
    valid: [f('system("ls");'), f('char c[99]; snprintf(c, sizeof c, "sleep %d", n); system(c);', 'int n')],
  },
  'syntax-error': {
    invalid: ['int f(void) { if (x) { return 1; }', 'int f(void) { g(1; }'],
    valid: [
      '/* a\n { */\n#define OPEN {\nint f(void) { list_for_each(p, l) { g("}", \'(\'); } }',
      '#if A\nint f(int a) {\n#else\nint f(void) {\n#endif\n}',
    ],
  },
});
