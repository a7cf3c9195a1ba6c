import { expect, test } from 'vitest';
import { scanFunctions } from './scan-functions.ts';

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

test.each([['store.rs', RUST, { name: 'find', line: 2, lines: 7, complexity: 5 }]])(
  'counts the branches in the code of %s',
  (path, text, expected) => {
    expect(scanFunctions(path, text)).toEqual([expected]);
    expect(scanFunctions(path, text.replaceAll('\n', '\r\n'))).toEqual([expected]);
  },
);
