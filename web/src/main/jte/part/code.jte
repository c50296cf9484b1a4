@param String code
<div class="code"><pre tabindex="0"><code>${code}</code></pre><button type="button" class="copy quiet" hidden>Copy</button></div>
