import { render } from 'preact';
import './kit/theme.css';
import './kit/layout.css';
import './kit/controls.css';
import './kit/surfaces.css';
import './kit/motion.css';
import './shell/shell.css';
import { keepFocus } from './kit/focus.ts';
import { clearKeyboard } from './kit/keyboard.ts';
import { App } from './shell/App.tsx';
import { workOffline } from './shell/offline.ts';
import { resumePlace } from './shell/place.ts';

resumePlace();
render(<App />, document.getElementById('app') as HTMLElement);
keepFocus();
clearKeyboard();
workOffline();
