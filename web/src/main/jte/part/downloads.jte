@import java.util.List
@import org.cycat.web.Anchor
@param List<Anchor> downloads
<p class="links">Download:
  @for(Anchor download : downloads)<a href="${download.href()}" download>${download.text()}</a> @endfor
</p>
