@import org.cycat.web.plot.Plot
@param Plot plot
<figure>
  @template.part.plot(plot = plot)
  <figcaption><b>${plot.title()}.</b> ${plot.caption()}@if(!plot.fileHref().isEmpty()) <a href="${plot.fileHref()}" download>Save as SVG</a>@endif</figcaption>
</figure>
