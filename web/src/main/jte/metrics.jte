@import org.cycat.web.MetricsView
@param MetricsView view
@template.part.layout(frame = view.frame(), content = @`
  <h1>Ricci-flat metrics</h1>
  <p class="lead">Numerical approximations, each a network φ with g = g<sub>ref</sub> + ∂∂̄φ. They are ranked by σ, the mean
    relative error of the volume form, on points that the training never saw. A geometry is a built-in name, a weight system, or a CICY such as cicy-7884.</p>
  <form method="get" action="/metrics" class="inline" id="find">
    @template.part.fields(fields = view.search())
    <button class="quiet">Search</button>
  </form>
  @if(view.running() != null)<p role="status"><a href="${view.running().href()}">${view.running().text()}</a></p>@endif
  @if(view.groups().isEmpty())<p>No checkpoint matches.</p>@endif
  @for(var group : view.groups())
    <h2><a href="${group.geometry().href()}">${group.geometry().text()}</a> <span class="remark">${group.geometry().remark()}
      @if(group.entry() != null) · <a href="${group.entry().href()}">${group.entry().text()}</a>@endif</span></h2>
    <div class="scroll" tabindex="0" role="region" aria-label="Metrics on ${group.geometry().text()}">
      <table class="dense metrics">
        <thead><tr><th>Checkpoint</th><th>Recipe</th><th class="number">Seed</th><th class="number">σ</th><th class="number">Ricci measure</th><th class="number">Volume</th><th class="number">Seconds</th><th>Status</th></tr></thead>
        <tbody>
        @for(var row : group.rows())
          <tr>
            <td><a href="${row.checkpoint().href()}"><code>${row.checkpoint().text()}</code></a></td><td>${row.recipe()}</td>
            <td class="number">${row.seed()}</td><td class="number">${row.sigma()}</td><td class="number">${row.ricci()}</td>
            <td class="number">${row.volume()}</td><td class="number">${row.seconds()}</td>
            <td class="${row.sound() ? null : "warning"}" title="${row.checkpoint().remark()}">${row.status()}</td>
          </tr>
        @endfor
        </tbody>
      </table>
    </div>
    @template.part.curves(curves = group.curves())
  @endfor
  <h2>Train another</h2>
  @if(!view.training().isEmpty())
    @template.part.train(fields = view.training())
    <details id="own"><summary>On a geometry of your own</summary>
      <form method="post" action="/jobs/training" class="narrow">
        <div class="fields"><div class="wide"><label for="definition">Geometry file</label><textarea id="definition" name="geometry" rows="5" required spellcheck="false" placeholder="name: dwork&#10;factor: z0 z1 z2 z3 z4&#10;polynomial: z0^5 + z1^5 + z2^5 + z3^5 + z4^5 - 0.5*z0*z1*z2*z3*z4"></textarea></div></div>
        <div class="inline">@template.part.fields(fields = view.training().stream().filter(field -> !field.required()).toList(), prefix = "own-")<button>Train a metric</button></div>
      </form>
    </details>
  @else
    <p>Training here needs the catalog’s token: <a href="/sign-in">sign in</a>.</p>
  @endif
  <p class="remark"><a href="/jobs">Jobs</a> has a form with every setting, as <code>cycat metric train</code> has.</p>
`)
