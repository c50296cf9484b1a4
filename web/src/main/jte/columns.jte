@import org.cycat.web.ColumnsView
@import org.cycat.web.Typeset
@param ColumnsView view
@template.part.layout(frame = view.frame(), content = @`
  <h1>Definitions</h1>
  <p class="lead">A polynomial <i>f</i> of weighted degree <i>d</i> with an isolated singularity at the
    origin cuts its <i>link</i> out of a small sphere. When <i>d</i> is the sum of the weights, the link is a circle bundle
    over a Calabi–Yau orbifold: a threefold, if there are five weights. The <i>Milnor algebra</i> is the polynomial ring modulo the partial
    derivatives of <i>f</i>.</p>
  <dl class="definitions">
    @for(var column : view.definitions())
      <div id="${column.name()}">
        <dt>${Typeset.symbol(column.symbol())} <code>${column.name()}</code></dt>
        <dd>${column.text()}
          <span class="remark">${column.reliability()}@if(!column.aliases().isEmpty()) Also typed as ${String.join(", ", column.aliases())}.@endif</span></dd>
      </div>
    @endfor
  </dl>
`)
