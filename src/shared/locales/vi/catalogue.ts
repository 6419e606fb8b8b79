export const catalogue = {
  kinds: { goods: 'Hàng hoá', accessory: 'Nguyên phụ liệu', service: 'Dịch vụ', combo: 'Combo' },
  sheet: {
    notAKind: '“{{value}}” không phải Hàng hoá, Nguyên phụ liệu, Dịch vụ hay Combo',
    notAttributes: 'Không đọc được thuộc tính “{{value}}”. Hãy viết dạng Màu: Đen; Cỡ: M',
    notUnits: 'Không đọc được quy đổi “{{value}}”. Hãy viết dạng Hộp = 12 [mã vạch]; Thùng = 144',
    notPrices:
      'Không đọc được giá “{{value}}”. Hãy viết dạng USD=>9.90; THB=>350, với các tiền tệ của cửa hàng',
    packBarcodeInUse: 'Mã vạch {{barcode}} đã dùng cho mẫu mã hoặc đơn vị khác',
    kindKept: '{{name}} giữ nguyên kiểu sản phẩm. Muốn đổi, hãy mở trang sửa sản phẩm.',
  },
  errors: {
    tagName: 'Tên thẻ không được có dấu phẩy hay chấm phẩy',
    categoryName: 'Tên danh mục không được có dấu >',
    insideItself: 'Không thể chuyển danh mục vào chính nó hay danh mục con của nó',
    tooDeep: 'Danh mục chỉ lồng được tối đa {{limit}} cấp',
    kindInUse:
      'Sản phẩm đã có xuất nhập kho hoặc đơn hàng nên không đổi sang loại này được. Hãy tạo sản phẩm mới.',
  },
}
