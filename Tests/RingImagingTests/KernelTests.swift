import RingImaging
import RingScenes
import Testing

/// Each fast kernel against a plain reference, on odd sizes and padded or negative strides.
struct KernelTests {
  let pool = PicturePool()

  @Test(arguments: TestPicture.Layout.awkward)
  func halvingTakesTheMeanOfWhatEachSampleCovers(layout: TestPicture.Layout) {
    let source = TestPicture.noise(layout)
    for half in [source.halved(pool: pool), source.halvedBorrowingChroma(pool: pool)] {
      #expect((half.width, half.height) == (layout.width / 2, layout.height / 2))
      let error = half.largestError { plane, x, y in
        let (shiftX, shiftY) = plane == 0 ? (0, 0) : (layout.shiftX, layout.shiftY)
        let covered = [(0, 0), (1, 0), (0, 1), (1, 1)].map {
          source[plane, (2 * x + $0) >> shiftX, (2 * y + $1) >> shiftY]
        }
        return Double(covered.reduce(0, +)) / 4
      }
      #expect(error <= 0.5)
    }
  }

  @Test(arguments: TestPicture.Layout.awkward)
  func fullChromaIsInterpolated(layout: TestPicture.Layout) {
    let source = TestPicture.noise(layout)
    let error = source.withFullChroma(pool: pool).largestError {
      source.reference(plane: $0, x: Double($1) + 0.5, y: Double($2) + 0.5)
    }
    #expect(error <= 0.5)
  }

  @Test func softeningIsABinomialBlur() {
    let source = TestPicture.noise(.init(width: 37, height: 21, isBottomUp: true))
    let error = source.softened(pool: pool).largestError { plane, x, y in
      let taps = (-1...1).flatMap { dy in
        (-1...1).map { dx in (2 - abs(dx)) * (2 - abs(dy)) * source[plane, x + dx, y + dy] }
      }
      return Double(taps.reduce(0, +)) / 16
    }
    #expect(error <= 0.5)
  }

  @Test(arguments: TestPicture.Layout.awkward)
  func coloursAlongALineAreBilinear(layout: TestPicture.Layout) {
    let picture = TestPicture.noise(layout)
    var random = SeededRandom(seed: 2)
    var colours = [YCbCr](repeating: .zero, count: 12)
    for _ in 0..<60 {
      // Some lines leave the picture, and take the slow path.
      let start = SIMD2(
        random.number(in: -3...Double(layout.width)), random.number(in: -3...Double(layout.height)))
      let step = SIMD2(random.number(in: -1...1), random.number(in: -1...1))
      colours.withUnsafeMutableBufferPointer {
        picture.colours(from: SIMD2<Float>(start), step: SIMD2<Float>(step), into: $0)
      }
      let errors = colours.indices.flatMap { index in
        let point = start + step * Double(index)
        return (0..<3).map {
          abs(Double(colours[index][$0]) - picture.reference(plane: $0, x: point.x, y: point.y))
        }
      }
      // Places are rounded to a 256th of a sample, which on noise is worth about one level.
      #expect(errors.allSatisfy { $0 < 1.2 })
    }
  }

  @Test(arguments: TestPicture.Layout.awkward)
  func aColourIsExactlyBilinear(layout: TestPicture.Layout) {
    let picture = TestPicture.noise(layout)
    var random = SeededRandom(seed: 3)
    for _ in 0..<300 {
      // On a 64th of a pixel no place is rounded. Some points lie outside.
      let x = Double(random.integer(in: -64..<64 * (layout.width + 1))) / 64
      let y = Double(random.integer(in: -64..<64 * (layout.height + 1))) / 64
      let expected = (0..<3).map { Float(picture.reference(plane: $0, x: x, y: y)) }
      #expect(picture.colour(x: Float(x), y: Float(y)) == YCbCr(expected + [0]))
    }
  }

  @Test(arguments: [59, 66, 68, 75])
  func stretchingIsInterpolated(width: Int) {
    let source = TestPicture.noise(.init(width: 67, height: 9, isBottomUp: true))
    let stretched = source.stretched(toWidth: width, pool: pool)
    let error = stretched.largestError {
      source.reference(plane: $0, x: (Double($1) + 0.5) * 67 / Double(width), y: Double($2) + 0.5)
    }
    // Half a level is rounding, and one more is the place, cut to a 256th of a sample.
    #expect(stretched.width == width && error <= 1.5)
  }

  @Test func gatheringKeepsThePointsThatFaceACentre() {
    let finder = EdgeFinder()
    let picture = TestPicture.noise(.init(width: 90, height: 70))
    var random = SeededRandom(seed: 4)
    var (gathered, total) = ([EdgePoint](), 0)
    // The second search reuses the first one's buffers.
    for rect in [PixelRect(x: 0, y: 0, width: 90, height: 70), PixelRect(x: 13, y: 9, width: 43, height: 50)]
    {
      finder.findEdges(in: picture, rect: rect, leastStep: 5)
      for _ in 0..<40 {
        let centre = SIMD2(Float(random.number(in: -30...120)), Float(random.number(in: -30...100)))
        finder.gatherPoints(facing: centre, distancesPx: 4...21.5, slackPx: 2, sine: 0.25, into: &gathered)
        let expected = finder.points.filter { point in
          let offset = SIMD2(point.x, point.y) - centre
          let distance = (offset * offset).sum().squareRoot()
          let miss = abs(offset.x * point.normalY - offset.y * point.normalX)
          return distance > 4 && distance < 21.5 && miss < 2 + 0.25 * distance
        }
        #expect(gathered == expected)
        total += gathered.count
      }
    }
    #expect(total > 500)
  }

  @Test func aPointThatIsNoNumberTakesABorderColour() {
    let picture = TestPicture.make(.init(width: 9, height: 9)) { _, x, _ in UInt8(10 + x) }
    #expect(picture.colour(x: .nan, y: .nan).x == 10)
    #expect(picture.colour(x: .infinity, y: -.infinity).x == 18)
  }

  @Test func edgesAreThePeaksOfTheSummedSobelGradients() {
    let picture = TestPicture.noise(.init(width: 53, height: 31, isBottomUp: true))
    func gradient(_ x: Int, _ y: Int, _ dx: Int, _ dy: Int) -> Int {
      (0..<3).reduce(0) { sum, plane in
        let taps = (-1...1).map { side in
          (2 - abs(side))
            * (picture[plane, x + dx + side * dy, y + dy + side * dx]
              - picture[plane, x - dx + side * dy, y - dy + side * dx])
        }
        return sum + abs(taps.reduce(0, +))
      }
    }
    var expected: [SIMD2<Float>] = []
    for y in 2..<29 {
      for x in 2..<51 {
        let (dx, dy) = gradient(x, y, 1, 0) > gradient(x, y, 0, 1) ? (1, 0) : (0, 1)
        let here = gradient(x, y, dx, dy)
        if here >= 600, here > gradient(x - dx, y - dy, dx, dy), here >= gradient(x + dx, y + dy, dx, dy) {
          expected.append(SIMD2(Float(x) + 0.5, Float(y) + 0.5))
        }
      }
    }
    let finder = EdgeFinder()
    finder.findEdges(in: picture, rect: PixelRect(x: 0, y: 0, width: 53, height: 31), leastStep: 150)
    #expect(expected.count > 100 && finder.points.count == expected.count)
    #expect(zip(finder.points, expected).allSatisfy { abs($0.x - $1.x) <= 0.5 && abs($0.y - $1.y) <= 0.5 })
  }

  @Test func aDiscThatDiffersOnlyInChromaHasTrueEdges() {
    let picture = TestPicture.make(.init(width: 81, height: 81)) { plane, x, y in
      let offset = SIMD2(Double(x) - 39.8, Double(y) - 40.1)
      return plane == 1 ? UInt8(128 + 60 * min(max(30.5 - (offset * offset).sum().squareRoot(), 0), 1)) : 128
    }
    let finder = EdgeFinder()
    finder.findEdges(in: picture, rect: PixelRect(x: 0, y: 0, width: 81, height: 81), leastStep: 5)
    #expect(finder.points.count > 150)
    for point in finder.points {
      let offset = SIMD2(point.x - 40.3, point.y - 40.6)
      let radius = (offset * offset).sum().squareRoot()
      #expect(abs(radius - 30) < 0.15)
      #expect(abs(offset.x * point.normalY - offset.y * point.normalX) / radius < 0.1)
    }
  }
}
