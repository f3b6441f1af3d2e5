from _harness.desktop import clear_screen, missing_from


def clear_output(wait: bool = False) -> None:
    clear_screen()


class Markdown:
    def __init__(self, data: object = '') -> None:
        self.data = data

    def _shown_text(self) -> str:
        return str(self.data)


class HTML(Markdown):
    def _shown_text(self) -> str:
        # Not at the top, since it needs the second download.
        from html.parser import HTMLParser

        pieces = []

        def end_line(tag: str, *_: object) -> None:
            if tag in 'br div h1 h2 h3 h4 h5 h6 li p pre tr'.split():
                pieces.append('\n')

        parser = HTMLParser()
        # Styles and scripts are the only text that it reads as raw.
        parser.handle_data = lambda text: parser.cdata_elem or pieces.append(text)
        parser.handle_starttag = parser.handle_endtag = end_line
        parser.feed(str(self.data))
        parser.close()
        return '\n'.join(filter(str.strip, ''.join(pieces).split('\n')))


def display(*values: object, clear: bool = False, **options: object) -> None:
    if clear:
        clear_screen()
    for value in values:
        if type(value).__name__ == 'Figure':
            value.show()
        else:
            print(value._shown_text() if isinstance(value, Markdown) else repr(value))


__getattr__ = missing_from('IPython.display')
