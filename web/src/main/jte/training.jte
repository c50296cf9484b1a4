@import org.cycat.web.TrainingView
@param TrainingView view
@template.part.layout(frame = view.frame(), head = @`@if(view.failure() == null)<meta http-equiv="refresh" content="2">@endif`, content = @`
  <h1>${view.frame().title()}</h1>
  @if(view.failure() != null)
    <div class="mistake" role="alert"><p>${view.failure()}</p></div>
  @else
    <p class="filling" role="status"><progress max="100" value="${view.percent()}" aria-label="Time spent"></progress><span>${view.stage()}</span></p>
    <p class="remark">This page reloads until the checkpoint is ready. The training goes on if you leave.</p>
  @endif
  @template.part.curves(curves = view.curves())
`)
