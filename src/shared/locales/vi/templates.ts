export const templates = {
  fileNames: {
    label: 'tem-giao-hang',
    receipt: 'hoa-don',
    invoice_a4: 'hoa-don-a4',
    invoice_a5: 'hoa-don-a5',
    packing_slip: 'phieu-dong-hang',
    pick_list: 'phieu-nhat-hang',
    handover_sheet: 'bien-ban-ban-giao',
    product_label: 'tem-ma-vach',
  },
  preview: {
    picture: 'Bản xem trước của đơn {{number}}',
    place: '{{place, quantity}} / {{count, quantity}}',
    previous: 'Đơn trước',
    next: 'Đơn sau',
    printMany: 'In {{count, quantity}} phiếu',
    goesTo: 'In trên máy {{printer}}',
    tooMany: 'Mỗi lần in được tối đa {{limit, quantity}} đơn. Hãy chọn ít hơn.',
  },
}
