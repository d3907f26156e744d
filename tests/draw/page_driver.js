// Appended to a page from `draw proof`. It plays by clicking, judges only by what the page shows,
// and leaves its findings in the title.
(() => {
  const buttons = [...document.querySelectorAll('#board button')];
  const columns = buttons.length - 3;
  const shown = () => buttons.map(button => [...button.querySelectorAll('.cell')].reverse()
    .map(cell => ['B', 'W'].find(disc => cell.classList.contains(disc)) || '').join(''));
  const moves = () => document.getElementById('moves').textContent;
  const you = document.getElementById('status').textContent.includes('Black') ? 'B' : 'W';
  const other = you === 'B' ? 'W' : 'B';

  // The longest line that a disc in this cell would be part of.
  function longest(board, disc, column, row) {
    const at = (c, r) => board[(c + 4 * columns) % columns][r];
    return Math.max(...[[0, 1], [1, 1], [1, -1], [1, 0]].map(([across, up]) => {
      if (up === 0 && columns < 4) return 1;
      let length = 1;
      for (const sign of [1, -1])
        for (let i = 1; i < 4 && at(column + sign * i * across, row + sign * i * up) === disc; i++)
          length++;
      return length;
    }));
  }

  let seed = 1;
  const random = () => (seed = seed * 48271 % 2147483647) / 2147483647;
  const found = {losses: 0, wins: 0, long: 0, faults: 0};
  window.addEventListener('error', () => found.faults++);

  // Wins if it can, blocks if it must, and otherwise likes long lines.
  function choose(board) {
    const merits = board.slice(0, columns).map((discs, column) => {
      const own = longest(board, you, column, discs.length);
      const theirs = longest(board, other, column, discs.length);
      return own >= 4 ? 100 : theirs >= 4 ? 50 : own + 3 * random();
    });
    return merits.indexOf(Math.max(...merits));
  }

  for (let game = 0; game < 10; game++) {
    document.getElementById('restart').click();
    for (let round = 0; round < 25 && !buttons[0].disabled; round++) {
      const before = shown(), played = moves(), column = choose(before);
      const youWin = longest(before, you, column, before[column].length) >= 4;
      buttons[column < 3 && game % 2 ? column + columns : column].click();
      const board = shown();
      found.wins += youWin;
      found.long += round === 24;
      found.faults += board.some((discs, i) => discs !== board[i % columns]);
      found.faults += !board[column].startsWith(before[column] + you);
      if (youWin) break;
      const reply = moves().match(/[0-9]+$/)[0] - 1;
      const youLose = longest(board, other, reply, board[reply].length - 1) >= 4;
      found.losses += youLose;
      found.faults += youLose !== buttons[0].disabled || youLose !== !!document.querySelector('.four');
      if (round === game % 25) {
        document.getElementById('undo').click();
        found.faults += moves() !== played;
        document.dispatchEvent(new KeyboardEvent('keydown', {key: String(column + 1)}));
        found.faults += shown().join() !== board.join();
      }
    }
  }
  document.title = `faults=${found.faults} reader-wins=${found.wins > 0} ` +
    `page-wins=${found.losses > 0} long-games=${found.long > 0}`;
})();
