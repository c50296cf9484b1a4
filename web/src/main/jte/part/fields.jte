@import java.util.List
@import org.cycat.web.Field
@param List<Field> fields
@param String prefix = ""
<div class="fields">
  @for(Field field : fields)
    !{String id = prefix + field.name();}
    @if(field.kind() == Field.Kind.CHECK_BOX)
      <div><label class="check" title="${field.hint()}"><input type="checkbox" id="${id}" name="${field.name()}" value="true" checked="${field.value().equals("true")}"> ${field.label()}</label></div>
    @else
      <div class="${field.kind().isWide() ? "wide" : null}" title="${field.hint()}">
        <label for="${id}">${field.label()}</label>
        @if(!field.choices().isEmpty())
          <select id="${id}" name="${field.name()}">@template.part.options(choices = field.choices())</select>
        @elseif(field.kind() == Field.Kind.FILE)
          <input type="file" id="${id}" name="${field.name()}" multiple required="${field.required()}">
        @elseif(field.kind() == Field.Kind.LONG_TEXT || field.value().contains("\n"))
          <textarea id="${id}" name="${field.name()}" rows="4" placeholder="${field.placeholder()}" required="${field.required()}" spellcheck="false" autocapitalize="off">${field.value()}</textarea>
        @else
          <input id="${id}" name="${field.name()}" value="${field.value()}" placeholder="${field.placeholder()}" required="${field.required()}" inputmode="${field.kind() == Field.Kind.INTEGER ? "numeric" : field.kind() == Field.Kind.NUMBER ? "decimal" : null}" spellcheck="false" autocapitalize="off">
        @endif
      </div>
    @endif
  @endfor
</div>
