@import org.cycat.web.plot.Plot
@param Plot plot
<figure>
  @template.part.plot(plot = plot)
  <figcaption><b>${plot.title()}.</b> ${plot.caption()} <a href="${plot.fileHref()}" download>Save as SVG</a></figcaption>
</figure>
