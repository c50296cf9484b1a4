@import org.cycat.web.PredictView
@param PredictView view
@template.part.layout(frame = view.frame(), content = @`
  <h1>Before you compute</h1>
  <p class="lead">The invariants of a link are exact from its weights. Its Gröbner basis is unknown until it is computed, so
    <a href="/models">models</a> predict its length, size, time and memory. These depend on the order of the weights.</p>
  <form action="/predict" class="inline" id="ask">
    @template.part.fields(fields = view.fields())
    <button>Predict</button>
  </form>
  @if(view.mistake() != null)<div class="mistake" role="alert"><p>${view.mistake()}</p></div>@endif
  @if(view.answer() != null)
    !{var answer = view.answer();}
    <div class="pair">
      <section id="exact">
        <h2>Exact, for ${answer.name()}</h2>
        @template.part.facts(facts = answer.exact())
        <p class="links"><a href="${answer.linkHref()}">All about this link</a> <a href="${answer.jsonHref()}">This page as JSON</a></p>
      </section>
      <section id="predicted">
        <h2>Predicted, for its basis</h2>
        @template.part.forecast(forecast = answer.forecast())
        <form method="post" action="/predict#predicted" class="row" id="truth" data-slow>
          @template.part.hidden(values = view.form())
          <button>Compute the truth</button> <span class="remark" role="status">${view.limits()}</span>
        </form>
      </section>
    </div>
  @endif
`)
