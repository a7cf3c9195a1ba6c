import { render } from 'preact';
import { App } from './app.tsx';
import './styles/base.css';
import './styles/shell.css';
import './styles/parts.css';
import './styles/text.css';
import './styles/pages.css';
import './styles/graph.css';

addEventListener('keydown', (event) => {
  const search = document.querySelector<HTMLElement>('input[type=search]');
  if (event.key !== '/' || !search || event.target instanceof HTMLInputElement) return;
  event.preventDefault();
  search.focus();
});

render(<App />, document.getElementById('app') ?? document.body);
