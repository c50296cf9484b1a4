@import org.cycat.web.EntryView
@param EntryView.Metrics metrics
<section id="metrics">
  <h2>Ricci-flat metrics</h2>
  <p class="remark">Numerical, and each for a polynomial of its own, which its page gives. σ is the mean relative error of the volume form.</p>
  <ul class="related">
    @for(var metric : metrics.best())<li><a href="${metric.href()}">${metric.text()}</a> <span class="remark">${metric.remark()}</span></li>@endfor
    @if(metrics.best().isEmpty())<li>None in this catalog yet.</li>
    @else<li><a href="/metrics?geometry=${metrics.label()}">All runs</a></li>@endif
  </ul>
  @if(!metrics.training().isEmpty())@template.part.train(fields = metrics.training(), geometry = metrics.label())
  @else<p class="remark"><a href="/sign-in">Sign in</a> to train one.</p>@endif
</section>
