title: Do not touch memory after freeing it
keywords: [use after free, double free, dangling pointer, heap corruption, segfault]
description: >-
  A freed block may be handed out again at once, so reading it gives another object's data, and freeing it twice
  corrupts the allocator. Take what you need first, and give each block one owner.
bad: |
  #include <stdlib.h>

  struct node { struct node *next; };

  void clear(struct node *head) {
      for (struct node *node = head; node != NULL; node = node->next) {
          free(node);
      }
  }
good: |
  #include <stdlib.h>

  struct node { struct node *next; };

  void clear(struct node *head) {
      while (head != NULL) {
          struct node *next = head->next;
          free(head);
          head = next;
      }
  }
trade_offs: >-
  Setting a pointer to NULL after `free` protects that pointer only, not its copies. AddressSanitizer finds the rest
  at run time.
links:
  - https://en.cppreference.com/w/c/memory/free
related: [c/object_lifetime, c/releasing_resources]
