export default {
  title: 'The comment field is a rich text editor with its own document model.',
  library: 'quill',
  language: 'en',
  html: `<!doctype html><html lang="en"><meta charset="utf-8"><title>Work order 418 – Gannet Marine</title>
<link rel="stylesheet" href="/lib/quill/dist/quill.snow.css">
<script src="/lib/quill/dist/quill.js"></script>
<style>body{font:16px/1.4 system-ui,sans-serif;margin:0}header{background:#24405a;color:#fff;padding:16px 32px}main{max-width:560px;margin:24px auto}
main label{display:block;margin:14px 0 4px}.field{box-sizing:border-box;width:100%;padding:8px;font:inherit}#send{margin-top:18px;padding:10px 20px;font:inherit}</style>
<body><header>Gannet Marine</header><main><h1>Work order 418</h1>
<form id="form" autocomplete="off">
<label id="comment-label" for="comment">Comment</label><div id="comment" style="height:140px"></div>
<div id="actions"><button id="send">Post comment</button></div></form><p id="result" role="status"></p></main>
<script>
const el = (id) => document.getElementById(id);
el('form').addEventListener('submit', async (e) => {
  e.preventDefault();
  await fetch('/save', { method: 'POST', body: new URLSearchParams({ comment: quill.getText().trim() }) });
  el('result').textContent = "Comment posted";
});
const quill = new Quill('#comment', { theme: 'snow', placeholder: 'Write a comment…' });
quill.root.setAttribute('role', 'textbox');
quill.root.setAttribute('aria-multiline', 'true');
quill.root.setAttribute('aria-labelledby', 'comment-label');
</script></body></html>`,
  steps: [
    {
      action: 'fill',
      target: { role: 'textbox', name: 'Comment' },
      value: 'The pump was replaced on Tuesday.',
      expect: { value: 'The pump was replaced on Tuesday.' },
    },
    {
      action: 'click',
      target: { role: 'button', name: 'Post comment' },
      expect: { text: 'Comment posted' },
    },
  ],
  outcome: 'completes',
  writes: ['/save comment=The+pump+was+replaced+on+Tuesday.'],
  async solve(page) {
    await page.getByRole('textbox', { name: 'Comment', exact: true }).click();
    await page.keyboard.type('The pump was replaced on Tuesday.', { delay: 15 });
    await page.getByRole('button', { name: 'Post comment', exact: true }).click();
    await page.getByText('Comment posted').waitFor();
  },
};
