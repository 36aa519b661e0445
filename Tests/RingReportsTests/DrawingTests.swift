import RingImaging
import Testing

@Suite struct DrawingTests {
  private func red(_ image: RGBImage, _ x: Int, _ y: Int) -> UInt8 { image.bytes[(y * image.width + x) * 3] }

  @Test func anOutlineCoversTheRimAlone() {
    var image = RGBImage(width: 21, height: 21)
    image.strokeRoundedRectangle(
      centre: PixelPoint(x: 10.5, y: 10.5), sizePx: (16, 16), cornerRadiusPx: 8, lineWidthPx: 2,
      colour: .white)
    #expect((15...20).map { red(image, $0, 10) } == [0, 0, 128, 255, 128, 0])
    #expect(red(image, 10, 2) == 255 && red(image, 10, 10) == 0)
  }

  @Test(arguments: [Double.nan, .infinity, -.infinity, 1e300, -50])
  func whatLiesOutsideIsLeftOut(place: Double) {
    var image = RGBImage(width: 8, height: 8)
    image.strokeRoundedRectangle(
      centre: PixelPoint(x: place, y: 4), sizePx: (6, 6), cornerRadiusPx: 3, lineWidthPx: 2, colour: .white)
    image.strokePath([PixelPoint(x: 4, y: place)], lineWidthPx: 2, colour: .white)
    #expect(image == RGBImage(width: 8, height: 8))
  }

  @Test func aBoxsOutlineHasStraightSidesAndRoundCorners() {
    var image = RGBImage(width: 31, height: 21)
    image.strokeRoundedRectangle(
      centre: PixelPoint(x: 15.5, y: 10.5), sizePx: (26, 16), cornerRadiusPx: 6, lineWidthPx: 1,
      colour: .white)
    #expect(
      [red(image, 10, 2), red(image, 28, 10), red(image, 2, 2), red(image, 15, 10)] == [255, 255, 0, 0])
  }

  @Test func pastingClipsAtTheEdges() {
    var image = RGBImage(width: 3, height: 2)
    image.paste(RGBImage(width: 2, height: 2, filledWith: .white), x: 2, y: -1)
    #expect((0..<6).map { red(image, $0 % 3, $0 / 3) } == [0, 0, 255, 0, 0, 0])
  }

  @Test func everyCharacterOfACaptionHasItsOwnShape() {
    let drawings = " 0123456789.×spxtabceijklmnoru".map { character in
      var image = RGBImage(width: 14, height: 20)
      Lettering(heightPx: 12).draw(String(character), at: PixelPoint(x: 2, y: 2), colour: .white, on: &image)
      return image.bytes
    }
    #expect(Set(drawings).count == 30)
  }
}
