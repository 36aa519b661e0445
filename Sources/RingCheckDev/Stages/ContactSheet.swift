import RingImaging

/// Pictures in rows, each over its caption.
struct ContactSheet {
  typealias Cell = (image: RGBImage, caption: String)

  static let paper: RGBColour = RGBColour(hex: 0x202428)
  static let lettering: Lettering = Lettering(heightPx: 11)
  private static let maxWidthPx: Int = 1900
  private static let gapPx: Int = 6
  private static let captionPx: Int = 22

  let cells: [Cell]
  var maxColumnCount: Int = .max
  /// It stands above the rows.
  var header: RGBImage = RGBImage(width: 0, height: 0)

  var image: RGBImage {
    let width: Int = (cells.map(\.image.width).max() ?? 0) + Self.gapPx
    let height: Int = (cells.map(\.image.height).max() ?? 0) + Self.captionPx + Self.gapPx
    let columns: Int = max(min(Self.maxWidthPx / width, cells.count, maxColumnCount), 1)
    let rows: Int = (cells.count + columns - 1) / columns
    var sheet: RGBImage = RGBImage(
      width: max(columns * width + Self.gapPx, header.width),
      height: header.height + rows * height + Self.gapPx,
      filledWith: Self.paper)
    sheet.paste(header, x: 0, y: 0)
    for (index, cell) in cells.enumerated() {
      let left: Int = Self.gapPx + index % columns * width
      let top: Int = header.height + Self.gapPx + index / columns * height
      sheet.paste(cell.image, x: left, y: top)
      let corner: PixelPoint = PixelPoint(
        x: Double(left + 2), y: Double(top + cell.image.height + Self.gapPx))
      Self.lettering.draw(cell.caption, at: corner, colour: .white, on: &sheet)
    }
    return sheet
  }
}
