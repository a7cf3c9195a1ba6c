import { expect, test } from 'vitest';
import { scanFunctions } from './scan-functions.ts';

const GO = `type Store struct {
	rows []int
}

func (s *Store) Find(key interface{}) bool {
	query := \`if { for\` // if
	for _, row := range s.rows {
		if row > 0 && key != '{' {
			return true
		}
	}
	return false
}
`;

const JAVA = `@Table(names = {"a"})
record Store(List<? extends Row> rows) {
    static final Runnable NONE = new Runnable() {};

    @Get("/find")
    boolean find(@Param("key") String key) throws IOException {
        try {
            return key == null ? false : rows.isEmpty() || key.equals("if }");
        } catch (Exception e) {
            return false;
        }
    }
}
`;

const RUST = `impl<'a> Find for Store<'a> {
    fn find(&'a self, key: [u8; 4]) -> bool {
        let query = r#"if "{" for"#;
        match self.rows.first().unwrap_or_else(|| &0) {
            0 if key[0] > 0 && key[1] > 0 => true,
            _ => false,
        }
    }
}

#[cfg(test)]
mod tests {
    fn finds() {}
}
`;

test.each([
  ['store.go', GO, { name: 'Find', line: 5, lines: 9, complexity: 4 }],
  ['Store.java', JAVA, { name: 'find', line: 6, lines: 7, complexity: 4 }],
  ['store.rs', RUST, { name: 'find', line: 2, lines: 7, complexity: 5 }],
])('counts the branches in the code of %s', (path, text, expected) => {
  expect(scanFunctions(path, text)).toEqual([expected]);
  expect(scanFunctions(path, text.replaceAll('\n', '\r\n'))).toEqual([expected]);
});
