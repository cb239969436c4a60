"""The smallest .xlsx and .ods files that hold some rows."""

import io
from xml.sax.saxutils import escape
from zipfile import ZIP_DEFLATED, ZipFile

_ODS_TYPE = "application/vnd.oasis.opendocument.spreadsheet"


def zipped(parts):
    file = io.BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


def xlsx_parts(sheets, strings=""):
    """`sheets` has the XML of each one's rows, by its name. One whose name starts with a dot is hidden."""
    listed, links, parts = "", "", {}
    for number, (name, rows) in enumerate(sheets.items(), 1):
        state = "hidden" if name.startswith(".") else "visible"
        listed += f'<sheet name="{name}" sheetId="{number}" state="{state}" r:id="r{number}"/>'
        links += f'<Relationship Id="r{number}" Type="{_relation("worksheet")}" Target="worksheets/{number}.xml"/>'
        parts[f"xl/worksheets/{number}.xml"] = f"<worksheet><sheetData>{rows}</sheetData></worksheet>"
    root = f'<Relationship Id="r" Type="{_relation("officeDocument")}" Target="xl/workbook.xml"/>'
    return parts | {
        "_rels/.rels": f"<Relationships>{root}</Relationships>",
        "xl/workbook.xml": f'<workbook xmlns:r="{_relation("")[:-1]}"><sheets>{listed}</sheets></workbook>',
        "xl/_rels/workbook.xml.rels": f"<Relationships>{links}</Relationships>",
        "xl/sharedStrings.xml": f"<sst>{strings}</sst>",
    }


def _relation(kind):
    return f"http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}"


def xlsx_rows(rows):
    def cell(value):
        if not isinstance(value, str):
            return f'<c t="{"b" if isinstance(value, bool) else "n"}"><v>{value + 0}</v></c>'
        if value.startswith("#"):
            return f'<c t="e"><v>{value}</v></c>'
        return f'<c t="inlineStr"><is><t>{escape(value)}</t></is></c>'

    return "".join(f"<row>{''.join(map(cell, row))}</row>" for row in rows)


def xlsx(**sheets):
    return zipped(xlsx_parts({name: xlsx_rows(rows) for name, rows in sheets.items()}))


def ods_parts(rows):
    table = f'<table:table table:name="Sheet1">{rows}</table:table>'
    body = f"<office:body><office:spreadsheet>{table}</office:spreadsheet></office:body>"
    return {
        "mimetype": _ODS_TYPE,
        "META-INF/manifest.xml": "<manifest:manifest/>",
        "content.xml": f"<office:document-content>{body}</office:document-content>",
    }


def ods_rows(rows):
    def cell(value):
        if isinstance(value, str):
            return f'<table:table-cell office:value-type="string"><text:p>{escape(value)}</text:p></table:table-cell>'
        return f'<table:table-cell office:value-type="float" office:value="{value + 0}"/>'

    return "".join(f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in rows)


def ods(rows):
    return zipped(ods_parts(ods_rows(rows)))
