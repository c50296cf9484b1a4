@import java.util.List
@import org.cycat.web.plot.Plot
@param List<Plot> curves
<div class="pair">@for(Plot plot : curves)@template.part.figure(plot = plot)@endfor</div>
