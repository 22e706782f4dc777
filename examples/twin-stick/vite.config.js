import setpiece from 'setpiece/vite';

export default { plugins: [setpiece()] };
